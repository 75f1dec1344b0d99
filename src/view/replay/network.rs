//! The moments of a network's training, one for each snapshot.

use super::film::{Film, Moment};
use crate::data::dataset::Dataset;
use crate::error::{Result, require_some};
use crate::language::text;
use crate::model::classifier::Classifier;
use crate::model::network::Network;
use crate::model::network_fit::NetworkFit;
use crate::view::curves::loss_plot;
use crate::view::phrases::descent_ending;
use crate::view::plane::plane;
use crate::view::regions::{about_surface, hidden_units, surface_layers};
use crate::view::words::{brief, list, spread};

const MAX_SNAPSHOTS: usize = 64;

pub fn film(data: &Dataset, fit: &NetworkFit) -> Result<Film> {
    let stage = plane(about_surface(), data, None)?;
    let window = stage.window()?;
    require_some("snapshots", fit.snapshots.len())?;
    let mut curve = loss_plot(&fit.losses)?;
    // Snapshots thin out as training goes on, and are evenly spaced on a log axis.
    let epochs = fit.losses.len();
    curve.axes[0].log = epochs > 100;

    let moment = |(index, (epoch, network)): (usize, &(usize, Network))| {
        let (right, all) = (network.confusion(data)?.right(), data.row_count());
        let at = (*epoch).clamp(1, epochs);
        let loss = brief(fit.losses[at - 1]);
        let mut lines = vec![text!("{right} of {all} right", "{all}개 중 {right}개 맞음")];
        if *epoch > 0 {
            lines.push(text!(
                "Loss during this epoch: {loss}",
                "이 에포크의 손실: {loss}"
            ));
        }
        if all <= 8 {
            let output = |(x, _)| network.output(x);
            let outputs: Result<Vec<f64>> = data.samples().map(output).collect();
            let (outputs, targets) = (list(&outputs?), list(data.labels()));
            lines.push(text!("Outputs: {outputs}", "출력: {outputs}"));
            lines.push(text!("Targets: {targets}", "정답: {targets}"));
        }
        Ok(Moment {
            heading: match epoch {
                0 => text!("Start", "시작"),
                _ => text!("Epoch {epoch} of {epochs}", "에포크 {epoch}/{epochs}"),
            },
            lines,
            layers: surface_layers(data, network, hidden_units(network), window)?,
            cursor: [at as f64, fit.losses[at - 1]],
            // The strip is for the start, and for the epochs in which the loss falls.
            eventful: index == 0 || has_fallen(&fit.losses, at),
        })
    };
    let snapshots = spread(&fit.snapshots, MAX_SNAPSHOTS).enumerate();
    Ok(Film {
        moments: snapshots.map(moment).collect::<Result<_>>()?,
        stage,
        curve,
        length: epochs,
        ending: descent_ending(fit.ending, &fit.losses),
        unit: text!("epochs", "에포크"),
        has_every_change: false,
    })
}

/// Whether the loss has made more than a fifth of its fall, but not yet all of it.
fn has_fallen(losses: &[f64], epoch: usize) -> bool {
    let (first, last) = (losses[0], losses[losses.len() - 1]);
    (0.2..0.98).contains(&((first - losses[epoch - 1]) / (first - last)))
}
