//! How time and memory grow with the size of a job.

use super::Job;
use crate::lab::Lab;
use crate::rows::Growth;
use crate::table::{Outcome, cpu_and_memory, figure};
use anyhow::{Result, bail};

pub const COLUMNS: &[&str] = &["Job", "n", "Smaller", "Larger", "Time grew", "Memory grew"];

/// A larger job falls out of the caches. Three times the formula allows for that, and for ten
/// times the size still tells n from n^1.5.
const TIME_SLACK: f64 = 3.0;
/// Vectors and hash tables grow by doubling.
const MEMORY_SLACK: f64 = 2.0;

pub fn job(growth: Growth) -> Result<Job> {
    let predicted = |formula: &str| -> Result<f64> {
        let [small, large] = growth.sizes;
        Ok(evaluate(formula, large as f64)? / evaluate(formula, small as f64)?)
    };
    let (time, memory) = (predicted(&growth.time)?, predicted(&growth.memory)?);
    Ok(Job {
        name: growth.name.clone(),
        programs: vec![growth.command.clone()],
        slow: false,
        measure: Box::new(move |lab| measure(lab, &growth, time, memory)),
    })
}

fn measure(lab: &Lab, growth: &Growth, time: f64, memory: f64) -> Result<Outcome> {
    let run = |size| lab.run("ours", lab.command(&format!("{} {size}", growth.command)), None);
    let [small, large] = lab.best(growth.sizes.map(run).each_ref(), lab.runs.min(3))?;
    let (slower, bigger) = (large.cpu / small.cpu, large.memory / small.memory);
    let cells = vec![
        growth.job.clone(),
        format!("{} → {}", growth.sizes[0], growth.sizes[1]),
        cpu_and_memory(small),
        cpu_and_memory(large),
        format!("{}× ({}: {}×)", figure(slower), growth.time, figure(time)),
        format!("{}× ({}: {}×)", figure(bigger), growth.memory, figure(memory)),
    ];
    Ok(Outcome { cells, met: slower <= TIME_SLACK * time && bigger <= MEMORY_SLACK * memory })
}

fn evaluate(formula: &str, n: f64) -> Result<f64> {
    Ok(match formula {
        "1" => 1.0,
        "n" => n,
        "n log n" => n * n.log2(),
        "n log^2 n" => n * n.log2().powi(2),
        "n^2" => n.powi(2),
        "n^3" => n.powi(3),
        "2^(n/4)" => (n / 4.0).exp2(),
        "2^(n/2)" => (n / 2.0).exp2(),
        "n 2^(n/2)" => n * (n / 2.0).exp2(),
        _ => bail!("unknown complexity {formula:?}"),
    })
}
