//! Our program beside its peer.

use super::Job;
use crate::lab::{Lab, Usage};
use crate::rows::Race;
use crate::table::{Outcome, cpu_and_memory, figure};
use anyhow::{Result, ensure};
use std::fs;

pub fn job(race: Race) -> Result<Job> {
    let needs_peer = race.speedup.or(race.max_memory_share).is_some() || race.checker.is_some();
    ensure!(race.peer.is_some() || !needs_peer, "row {} needs a peer", race.name);
    let others = [&race.input, &race.peer, &race.checker].into_iter().flatten();
    Ok(Job {
        name: race.name.clone(),
        programs: others.chain([&race.ours]).cloned().collect(),
        slow: race.slow,
        measure: Box::new(move |lab| measure(lab, &race)),
    })
}

fn measure(lab: &Lab, race: &Race) -> Result<Outcome> {
    let input = match &race.input {
        Some(command) => lab.generate(command)?,
        None => {
            let path = lab.scratch.join("input");
            fs::write(&path, race.text.as_deref().unwrap_or_default())?;
            path
        }
    };
    let rounds = if race.slow { 1 } else { lab.runs };
    let ours = lab.run("ours", lab.command(&race.ours), Some(&input));
    let agrees_with = |expected: &str| {
        let actual = fs::read_to_string(&ours.output)?;
        let same = actual.split_whitespace().eq(expected.split_whitespace());
        ensure!(same, "the answers differ: ours is {actual:.60}, the other {expected:.60}");
        Ok(())
    };

    let (our_usage, peer_usage) = if let Some(peer) = &race.peer {
        let peer = lab.run("peer", lab.command(peer), Some(&input));
        let [our_usage, peer_usage] = lab.best([&ours, &peer], rounds)?;
        match &race.checker {
            Some(checker) => lab.check(checker, &input, &ours.output, &peer.output)?,
            None => agrees_with(&fs::read_to_string(&peer.output)?)?,
        }
        (our_usage, Some(peer_usage))
    } else {
        (lab.best([&ours], rounds)?[0], None)
    };
    if let Some(expected) = &race.expected {
        agrees_with(expected)?;
    }
    Ok(outcome(race, our_usage, peer_usage))
}

fn outcome(race: &Race, ours: Usage, peer: Option<Usage>) -> Outcome {
    let mut goals: Vec<(String, bool)> = Vec::new();
    if let Some((speedup, peer)) = race.speedup.zip(peer) {
        goals.push((format!("{speedup}×"), peer.cpu >= speedup * ours.cpu));
    }
    if let Some(mib) = race.max_memory_mib {
        goals.push((format!("{mib} MiB"), ours.memory <= mib));
    }
    if let Some((share, peer)) = race.max_memory_share.zip(peer) {
        goals.push((format!("{share} of its memory"), ours.memory <= share * peer.memory));
    }
    if race.expected.is_some() {
        goals.push(("the known answer".into(), true));
    }
    let or_dash = |cell: Option<String>| cell.filter(|cell| !cell.is_empty()).unwrap_or("–".into());
    let (goals, met): (Vec<_>, Vec<_>) = goals.into_iter().unzip();
    let cells = vec![
        race.job.clone(),
        or_dash(race.against.clone()),
        cpu_and_memory(ours),
        or_dash(peer.map(cpu_and_memory)),
        or_dash(peer.map(|peer| figure(peer.cpu / ours.cpu) + "×")),
        or_dash(Some(goals.join(", "))),
    ];
    Outcome { cells, met: !met.contains(&false) }
}
