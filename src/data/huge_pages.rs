//! Asking Linux to hold large tables in huge pages, as NumPy does. They are quicker both to fill
//! and to read. Nothing here changes a result.

/// Zeros that are about to be overwritten.
pub(crate) fn zeros<T: Clone + Default>(count: usize) -> Vec<T> {
    // The system supplies a page only at its first use, so there is nothing to move yet.
    let zeros = vec![T::default(); count];
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    advise(&zeros, libc::MADV_HUGEPAGE);
    zeros
}

/// Moves a table that is already filled.
pub(super) fn move_in(_values: &[f64]) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    advise(_values, libc::MADV_COLLAPSE);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn advise<T>(values: &[T], advice: libc::c_int) {
    const HUGE_PAGE: usize = 2 << 20;
    let (start, end) = (values.as_ptr_range().start, values.as_ptr_range().end);
    let first_page = start.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
    let length = end.addr().saturating_sub(first_page.addr()) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `values`, and both kinds of advice leave its contents as
        // they are. A kernel that cannot follow one returns an error, which costs only speed.
        unsafe { libc::madvise(first_page.cast_mut().cast(), length, advice) };
    }
}
