//! `cpk bundle`, alone and beside cargo-equip.

use super::Job;
use crate::lab::{Lab, Run, stdout_of, succeed};
use crate::rows::entries;
use crate::table::{Outcome, figure, time};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const EQUIP_VERSION: &str = "0.20.1";

const SOLUTION: &str = r#"use ac_library::Dsu;

fn main() {
    let mut sets = Dsu::new(4);
    sets.merge(0, 1);
    println!("{} {}", sets.same(0, 1), sets.same(1, 2));
}
"#;

pub fn jobs() -> [Job; 3] {
    [
        Job::tool("bundle-time", &[], |lab| slowest_bundle(lab, "cpk bundle --no-verify", 0.3)),
        Job::tool("bundle-time-plain", &[], |lab| {
            slowest_bundle(lab, "cpk bundle --no-verify --judge plain", 0.6)
        }),
        Job::tool("bundle-equip", &[], beside_equip),
    ]
}

/// `goal` is in seconds.
fn slowest_bundle(lab: &Lab, command: &str, goal: f64) -> Result<Outcome> {
    let (mut slowest, mut id) = (0.0, String::new());
    for folder in entries(&lab.root.join("problems"))? {
        let mut cpk = lab.command(command);
        cpk.current_dir(&folder);
        let [usage] = lab.best([&lab.run("ours", cpk, None)], lab.runs.min(3))?;
        if usage.wall > slowest {
            (slowest, id) =
                (usage.wall, folder.file_name().unwrap_or_default().display().to_string());
        }
    }
    let job = format!("`{command}`, the slowest problem ({id})");
    let cells = [&job, "–", &time(slowest), "–", "–", &time(goal)].map(String::from).to_vec();
    Ok(Outcome { cells, met: slowest <= goal })
}

fn beside_equip(lab: &Lab) -> Result<Outcome> {
    let project = equip_project(lab)?;
    let mut cpk = lab.command("cpk bundle --no-verify --judge codeforces");
    cpk.arg(project.join("src/main.rs"));
    let mut equip = Command::new(equip(lab)?);
    equip.args(["equip", "--no-check", "--bin", "solution"]).current_dir(&project);
    equip.env("CARGO", "cargo").env("CARGO_NET_OFFLINE", "true");
    let runs = [lab.run("ours", cpk, None), lab.run("peer", equip, None)];
    let [ours, peer] = lab.best(runs.each_ref(), lab.runs)?;
    let (our_size, peer_size) = (checked_size(lab, &runs[0])?, checked_size(lab, &runs[1])?);
    let cells = vec![
        "Bundling one use of ac-library-rs's union-find (CPU time)".into(),
        format!("cargo-equip {EQUIP_VERSION}"),
        format!("{}, {our_size} bytes", time(ours.cpu)),
        format!("{}, {peer_size} bytes", time(peer.cpu)),
        figure(peer.cpu / ours.cpu) + "×",
        "3×, 0.05 of its size".into(),
    ];
    Ok(Outcome { cells, met: peer.cpu >= 3.0 * ours.cpu && peer_size >= 20 * our_size })
}

/// The size of a bundle, which must compile and give the solution's answer.
fn checked_size(lab: &Lab, run: &Run) -> Result<u64> {
    let program = lab.scratch.join("bundled");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "--cap-lints", "allow", "-o"]).args([&program, &run.output]);
    succeed(&mut rustc)?;
    let answer = stdout_of(&mut Command::new(program))?;
    ensure!(answer == "true false\n", "{} printed {answer:?}", run.output.display());
    Ok(run.output.metadata()?.len())
}

/// cargo-equip, installed from crates.io on first use.
fn equip(lab: &Lab) -> Result<PathBuf> {
    let folder = lab.scratch.join("peers/cargo-equip");
    let program = folder.join("bin/cargo-equip");
    if !program.exists() {
        let install = ["install", "--locked", "cargo-equip", "--version", EQUIP_VERSION, "--root"];
        succeed(Command::new("cargo").args(install).arg(folder))?;
    }
    Ok(program)
}

/// A package that cargo-equip can read: edition 2021, with the library as a path dependency so
/// that it looks no licence up on the network.
fn equip_project(lab: &Lab) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--format-version", "1"]).current_dir(&lab.root);
    let metadata: serde_json::Value = serde_json::from_str(&stdout_of(&mut cargo)?)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let library = packages
        .find(|package| package["name"] == "ac-library-rs")
        .and_then(|package| Path::new(package["manifest_path"].as_str()?).parent())
        .context("ac-library-rs is not among the workspace's dependencies")?;

    let project = lab.scratch.join("equip-project");
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("src/main.rs"), SOLUTION)?;
    let manifest = format!(
        "[workspace]\n[package]\nname = 'solution'\nversion = '0.0.0'\nedition = '2021'\n\
         [dependencies]\nac-library-rs.path = {}\n",
        toml_edit::value(&*library.to_string_lossy())
    );
    fs::write(project.join("Cargo.toml"), manifest)?;
    Ok(project)
}
