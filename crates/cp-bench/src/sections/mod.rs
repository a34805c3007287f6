//! The benchmark's four tables, each a list of jobs.

mod bundler;
mod contest;
mod growth;
mod limits;
mod runner;
mod speed;

use crate::lab::Lab;
use crate::rows;
use crate::table::Outcome;
use anyhow::{Result, ensure};
use std::collections::HashSet;

pub struct Section {
    pub name: &'static str,
    pub columns: &'static [&'static str],
    pub jobs: Vec<Job>,
}

type Measure = dyn Fn(&Lab) -> Result<Outcome>;

pub struct Job {
    pub name: String,
    /// The commands whose binaries must be built first.
    pub programs: Vec<String>,
    pub slow: bool,
    pub measure: Box<Measure>,
}

impl Job {
    /// A row of the tools section. Each is slow, since most install their peer first.
    fn tool(name: &str, programs: &[&str], measure: fn(&Lab) -> Result<Outcome>) -> Self {
        let programs = programs.iter().chain(&["cpk"]).map(|name| name.to_string()).collect();
        Self { name: name.into(), programs, slow: true, measure: Box::new(measure) }
    }
}

const RACE_COLUMNS: &[&str] = &["Job", "Against", "Ours", "Peer", "Ratio", "Goal"];

pub fn all(lab: &Lab) -> Result<Vec<Section>> {
    let rows = rows::load(&lab.root.join("crates/cp-bench/rows"))?;
    let speed = rows.row.into_iter().map(speed::job).collect::<Result<_>>()?;
    let growth = rows.growth.into_iter().map(growth::job).collect::<Result<_>>()?;
    let tools = runner::jobs().into_iter().chain(contest::jobs()).chain(bundler::jobs()).collect();
    let sections = vec![
        Section { name: "speed", columns: RACE_COLUMNS, jobs: speed },
        Section { name: "tools", columns: RACE_COLUMNS, jobs: tools },
        Section { name: "limits", columns: limits::COLUMNS, jobs: limits::jobs(lab)? },
        Section { name: "growth", columns: growth::COLUMNS, jobs: growth },
    ];
    for section in &sections {
        let mut names = HashSet::new();
        for job in &section.jobs {
            ensure!(names.insert(&job.name), "two {} rows are named {}", section.name, job.name);
        }
    }
    Ok(sections)
}
