//! Every problem on each of its generator's large inputs, against its judge's limits.

use super::Job;
use crate::lab::{Lab, Usage, stdout_of};
use crate::rows::{entries, read_toml};
use crate::table::{Outcome, time};
use anyhow::{Context, Result};
use serde_json::Value;

pub const COLUMNS: &[&str] = &["Inputs", "Slowest", "Time", "Of limit", "Memory", "Of limit"];

const TIME_SHARE: f64 = 0.25;
const MEMORY_SHARE: f64 = 0.5;

struct Problem {
    id: String,
    generator: String,
    checker: Option<String>,
    interactor: Option<String>,
    seconds: f64,
    mib: f64,
}

pub fn jobs(lab: &Lab) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for folder in entries(&lab.root.join("problems"))? {
        let has = |role| folder.join(format!("src/bin/{role}.rs")).is_file();
        if !has("generator") {
            continue;
        }
        let package = &read_toml::<Value>(&folder.join("Cargo.toml"))?["package"];
        let missing = |key| format!("{} states no {key}", folder.display());
        let limit = |key| package["metadata"]["cpk"][key].as_f64().with_context(|| missing(key));
        let id = package["name"].as_str().with_context(|| missing("name"))?;
        let problem = Problem {
            id: id.into(),
            generator: format!("{id}--generator"),
            checker: has("checker").then(|| format!("{id}--checker")),
            interactor: has("interactor").then(|| format!("{id}--interactor")),
            seconds: limit("time-limit-ms")? / 1e3,
            mib: limit("memory-limit-mib")?,
        };
        let referees = problem.checker.iter().chain(&problem.interactor);
        let programs = [&problem.id, &problem.generator].into_iter().chain(referees);
        jobs.push(Job {
            name: id.into(),
            programs: programs.cloned().collect(),
            slow: false,
            measure: Box::new(move |lab| measure(lab, &problem)),
        });
    }
    Ok(jobs)
}

fn measure(lab: &Lab, problem: &Problem) -> Result<Outcome> {
    let names = stdout_of(lab.command(&problem.generator).arg("--large"))?;
    let mut results: Vec<(&str, Usage)> = Vec::new();
    for name in names.lines() {
        let mut input = lab.generate(&format!("{} --large {name}", problem.generator))?;
        if let Some(interactor) = &problem.interactor {
            input = lab.converse(&problem.id, interactor, &input)?;
        }
        let run = lab.run("ours", lab.command(&problem.id), Some(&input));
        results.push((name, lab.best([&run], lab.runs.min(3))?[0]));
        // With no second answer at this size, a checker can still tell whether this one is valid.
        if let Some(checker) = &problem.checker {
            lab.check(checker, &input, &run.output, &run.output)?;
        }
    }
    let slowest = results.iter().max_by(|a, b| a.1.cpu.total_cmp(&b.1.cpu));
    let &(slowest, Usage { cpu, .. }) = slowest.context("the generator has no large input")?;
    let memory = results.iter().map(|(_, usage)| usage.memory).fold(0.0, f64::max);
    let (time_share, memory_share) = (cpu / problem.seconds, memory / problem.mib);
    let cells = vec![
        results.len().to_string(),
        slowest.into(),
        time(cpu),
        format!("{:.1}%", 100.0 * time_share),
        format!("{memory:.1} MiB"),
        format!("{:.1}%", 100.0 * memory_share),
    ];
    Ok(Outcome { cells, met: time_share <= TIME_SHARE && memory_share <= MEMORY_SHARE })
}
