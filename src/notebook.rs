//! Showing a value under a notebook cell. Only this module speaks evcxr's output protocol.
//!
//! The language is chosen by an import and not by a setting, because every cell gets fresh
//! `static`s and an interrupt drops every variable, while `use` lines last.

use crate::language::Lang;
use crate::view::output::View;

fn display(view: &dyn View, lang: Lang) {
    let output = view.render(lang).unwrap_or_else(|error| error.output(lang));
    for (mime_type, content) in [("text/html", output.html), ("text/plain", output.text)] {
        // A user's label must not be read as one of evcxr's markers.
        let content = content.replace("EVCXR_", "EVCXR\u{2060}_");
        println!("EVCXR_BEGIN_CONTENT {mime_type}\n{content}\nEVCXR_END_CONTENT");
    }
}

macro_rules! edition {
    ($module:ident, $lang:expr, $doc:literal) => {
        #[doc = $doc]
        pub mod $module {
            pub use crate::course::*;
            pub use crate::data::*;
            pub use crate::exercise::*;
            pub use crate::model::*;
            #[cfg(feature = "own-data")]
            pub use crate::own_data::*;
            pub use crate::view::*;
            pub use crate::{Error, Lang, Text};

            /// The language of this edition.
            pub const LANG: Lang = $lang;

            /// Lets a value show itself as the last expression of a cell.
            pub trait Show {
                /// Called by the kernel.
                fn evcxr_display(&self);
            }

            impl<T: View> Show for T {
                fn evcxr_display(&self) {
                    super::display(self, LANG);
                }
            }

            /// Puts a failure into this edition's language before `?` prints it. The course's own
            /// kernel does that by itself; a stock one needs this.
            pub trait Explain<T> {
                /// The same result, with the error as a message.
                fn explain(self) -> Result<T, String>;
            }

            impl<T, E: View> Explain<T> for Result<T, E> {
                fn explain(self) -> Result<T, String> {
                    self.map_err(|failure| match failure.render(LANG) {
                        Ok(output) => output.text,
                        Err(error) => error.output(LANG).text,
                    })
                }
            }
        }
    };
}

edition!(en, Lang::En, "The whole crate, shown in English.");
edition!(ko, Lang::Ko, "The whole crate, shown in Korean.");
