//! Measures the kit and `cpk` beside their peers; `docs/performance.md` gives the method.

mod lab;
mod page;
mod rows;
mod sections;
mod table;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use lab::Lab;
use std::process::ExitCode;

/// Measures the kit and cpk beside their peers. Exits with 1 if a goal is missed.
#[derive(Parser)]
struct Arguments {
    /// Rows, or whole sections: speed, tools, limits, growth [default: everything]
    names: Vec<String>,
    /// Print the rows' names and measure nothing
    #[arg(long)]
    list: bool,
    /// Leave out the rows that take many seconds
    #[arg(long)]
    quick: bool,
    /// Put the results into docs/performance.md, for the rows that it has
    #[arg(long)]
    write: bool,
    /// Runs of each program; the best counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(all_met) => ExitCode::from(u8::from(!all_met)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &Arguments) -> Result<bool> {
    let lab = Lab::new(arguments.runs)?;
    let sections = sections::all(&lab)?;
    let names = &arguments.names;
    for name in names {
        let known = sections.iter().any(|section| {
            section.name == name || section.jobs.iter().any(|job| job.name == *name)
        });
        ensure!(known, "no row or section is named {name:?}; --list prints them");
    }

    let mut all_met = true;
    for section in &sections {
        let whole = names.is_empty() || names.iter().any(|name| name == section.name);
        let mut jobs: Vec<_> = section.jobs.iter().collect();
        jobs.retain(|job| (whole || names.contains(&job.name)) && !(arguments.quick && job.slow));
        if arguments.list {
            jobs.iter().for_each(|job| println!("{} {}", section.name, job.name));
        } else if !jobs.is_empty() {
            lab.build(jobs.iter().flat_map(|job| &job.programs))?;
            println!("\n{}", table::header(section.columns));
            for job in jobs {
                let outcome = (job.measure)(&lab).with_context(|| format!("row {}", job.name))?;
                println!("{}", table::line(&job.name, &outcome));
                all_met &= outcome.met;
                if arguments.write {
                    page::record(&lab, section.name, &job.name, &outcome)?;
                }
            }
        }
    }
    Ok(all_met)
}
