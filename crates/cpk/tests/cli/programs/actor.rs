//! Does what the first line of its input says.

use std::hint::black_box;
use std::io::{Read, Write, stderr, stdin, stdout};
use std::process::{Command, Stdio};
use std::time::Duration;

fn main() {
    if std::env::args().nth(1).is_some() {
        sleep_for_ever();
    }
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    let words: Vec<&str> = line.split_whitespace().collect();
    let number = || words[1].parse::<usize>().unwrap();
    match words[0] {
        "echo" if words.len() > 1 => stdout().write_all(&rest()[..number()]).unwrap(),
        "echo" => stdout().write_all(&rest()).unwrap(),
        "quote" => println!("{:?}", line.clone() + &String::from_utf8(rest()).unwrap()),
        "print" => println!("{}", words[1]),
        "panic" => {
            println!("ok");
            panic!("the {} broke", "invariant");
        }
        "exit" => std::process::exit(number() as i32),
        "spin" => loop {
            black_box(());
        },
        "sleep" => sleep_for_ever(),
        "parent" => {
            start_children();
            println!("ok");
            if words[1] == "stays" {
                sleep_for_ever();
            }
        }
        "repeat" => {
            let block = words[2].replace('_', "\n").repeat(1_000_000 / words[2].len());
            (0..number()).for_each(|_| stdout().write_all(block.as_bytes()).unwrap());
            println!("x");
        }
        "flood" => flood(stdout()),
        "flood-stderr" => flood(stderr()),
        "allocate" => println!("{}", black_box(vec![1_u8; number() << 20])[0]),
        "recurse" => println!("{}", depth(number())),
        "crowded" => crowded(words[1]),
        other => panic!("no such act: {other:?}"),
    }
}

fn rest() -> Vec<u8> {
    let mut bytes = Vec::new();
    stdin().read_to_end(&mut bytes).unwrap();
    bytes
}

fn sleep_for_ever() -> ! {
    // Short enough that a failed test leaves nothing for long.
    std::thread::sleep(Duration::from_secs(300));
    std::process::exit(0)
}

/// Starts a child, and another outside its process group, and writes all three ids to `pids`.
fn start_children() {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("child").stdin(Stdio::null());
    let near = command.spawn().unwrap().id();
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let far = command.spawn().unwrap().id();
    std::fs::write("pids.new", format!("{} {near} {far}", std::process::id())).unwrap();
    std::fs::rename("pids.new", "pids").unwrap();
}

fn flood(mut stream: impl Write) -> ! {
    loop {
        stream.write_all(&[b'\n'; 1 << 16]).unwrap();
    }
}

#[inline(never)]
fn depth(n: usize) -> usize {
    let frame = black_box([0_u8; 64]);
    if n == 0 { 0 } else { black_box(depth(n - 1)) + 1 + usize::from(black_box(&frame)[0]) }
}

/// Never ends on its first run, as if starved. Later it answers whether it has the machine alone.
fn crowded(name: &str) {
    if std::fs::File::create_new(format!("{name}.tried")).is_ok() {
        sleep_for_ever();
    }
    std::fs::File::create_new("busy").expect("another case is running");
    std::thread::sleep(Duration::from_millis(50));
    std::fs::remove_file("busy").unwrap();
    println!("alone");
}
