//! A seeded property test of the pruning. Each random library is a graph of items of several
//! forms, named through several kinds of path; every item prints a trace of what it calls.

use crate::support::Scratch;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use std::collections::BTreeSet;

const LIBRARIES: usize = 24;
const ITEMS: usize = 16;
const MODULES: usize = 4;

/// The kind of item that holds some code.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Function,
    Constant,
    Method,
    Destructor,
    Operator,
    BlanketTrait,
    MadeByMacro,
    BehindAlias,
    DerivedDefault,
}

const FORMS: [Form; 9] = [
    Form::Function,
    Form::Constant,
    Form::Method,
    Form::Destructor,
    Form::Operator,
    Form::BlanketTrait,
    Form::MadeByMacro,
    Form::BehindAlias,
    Form::DerivedDefault,
];

struct Item {
    /// Unique, and no part of another item's name.
    name: String,
    module: usize,
    form: Form,
    /// Later items only, so that the program ends.
    calls: Vec<usize>,
}

impl Item {
    /// Its definition, given the statements that it runs.
    fn definition(&self, body: &str) -> String {
        let name = &self.name;
        let body = format!("print!(\"{name} \"); {body}");
        match self.form {
            Form::Function => format!("pub fn {name}() {{ {body} }}"),
            Form::Constant => format!("pub const {name}: fn() = || {{ {body} }};"),
            Form::Method => format!(
                "pub struct {name}; impl {name} {{ pub fn run(&self) {{ {body} }} fn spare() {{}} }}
                 impl crate::Fallback for {name} {{}}"
            ),
            Form::Destructor => format!(
                "pub struct {name}; impl Drop for {name} {{ fn drop(&mut self) {{ {body} }} }}"
            ),
            Form::Operator => format!(
                "pub struct {name};
                 impl std::ops::Neg for {name} {{ type Output = (); fn neg(self) {{ {body} }} }}"
            ),
            Form::BlanketTrait => format!(
                "pub trait {name} {{ fn of_{name}(&self) {{}} fn spare(&self) {{}} }}
                 impl<T: Copy> {name} for T {{ fn of_{name}(&self) {{ {body} }} }}"
            ),
            Form::MadeByMacro => {
                format!("define!({name} = body_{name}); fn body_{name}() {{ {body} }}")
            }
            Form::BehindAlias => format!(
                "pub type {name} = Hidden{name}; pub enum Hidden{name} {{}}
                 impl Hidden{name} {{ pub fn create() {{ {body} }} }}"
            ),
            Form::DerivedDefault => format!(
                "#[derive(Default)] pub struct {name}(Field{name}); struct Field{name};
                 impl Default for Field{name} {{ fn default() -> Self {{ {body} Self }} }}"
            ),
        }
    }

    /// A statement that runs it, for the library's module `caller` or for the solution.
    /// Imports for the caller's module go to `imports`.
    fn call(
        &self,
        library: &str,
        caller: Option<usize>,
        rng: &mut StdRng,
        imports: &mut BTreeSet<String>,
    ) -> String {
        let name = &self.name;
        let module = format!("{library}::m{}", self.module);
        let mut local = String::new();
        let (import, path) = match rng.random_range(0..6) {
            0 if self.form != Form::BlanketTrait => (String::new(), format!("{module}::{name}")),
            1 if self.form != Form::BlanketTrait => {
                (String::new(), format!("{library}::all::{name}"))
            }
            2 => (format!("use {module}::{{{name} as As{name}}};"), format!("As{name}")),
            3 if caller != Some(self.module) => (format!("use {module}::*;"), name.clone()),
            4 => (format!("use {library}::all::*;"), name.clone()),
            _ => {
                (format!("use {library}::{{all::{{{name} as Via{name}}}}};"), format!("Via{name}"))
            }
        };
        if rng.random() {
            local = import;
        } else {
            imports.insert(import);
        }
        let call = match self.form {
            Form::Method => format!("{path}.run()"),
            Form::Destructor => format!("drop({path})"),
            Form::Operator => format!("-{path}"),
            Form::BlanketTrait => format!("1u8.of_{name}()"),
            Form::BehindAlias => format!("{path}::create()"),
            Form::DerivedDefault => format!("drop({path}::default())"),
            _ => format!("{path}()"),
        };
        let call = if rng.random() { format!("assert_eq!({call}, ())") } else { call };
        format!("{{ {local} let () = {call}; }} ")
    }
}

/// Adds one library to `kit` and its use to `solution`. Returns each item's name, and whether the
/// solution reaches it.
fn add_library(seed: usize, kit: &mut String, solution: &mut String) -> Vec<(String, bool)> {
    let mut rng = StdRng::seed_from_u64(seed as u64);
    let item = |number| Item {
        name: format!("L{seed}I{number}X"),
        module: rng.random_range(0..MODULES),
        form: FORMS[rng.random_range(0..FORMS.len())],
        calls: (number + 1..ITEMS).filter(|_| rng.random_ratio(1, 7)).collect(),
    };
    let items: Vec<_> = (0..ITEMS).map(item).collect();

    *kit += &format!("pub mod l{seed} {{\n");
    for module in 0..MODULES {
        let (mut imports, mut code) = (BTreeSet::new(), String::new());
        for item in items.iter().filter(|item| item.module == module) {
            let library = if rng.random() { "super".into() } else { format!("crate::l{seed}") };
            let calls = item
                .calls
                .iter()
                .map(|&it| items[it].call(&library, Some(module), &mut rng, &mut imports));
            code += &(item.definition(&calls.collect::<String>()) + "\n");
        }
        // The same import may have been written from `super` and from `crate`.
        let imports: BTreeSet<_> =
            imports.iter().map(|it| it.replace(&format!("crate::l{seed}"), "super")).collect();
        let imports: String = imports.into_iter().map(|it| it + "\n").collect();
        *kit += &format!("pub mod m{module} {{\nuse crate::Fallback;\n{imports}{code}}}\n");
    }
    let globs: String = (0..MODULES).map(|it| format!("pub use super::m{it}::*; ")).collect();
    *kit += &format!("pub mod all {{ {globs}}}\n}}\n");

    let mut reached: Vec<_> = (0..ITEMS).map(|_| rng.random_ratio(1, 5)).collect();
    let (mut imports, mut body) = (BTreeSet::new(), String::new());
    for (item, _) in items.iter().zip(&reached).filter(|(_, is_called)| **is_called) {
        body += &item.call(&format!("kit::l{seed}"), None, &mut rng, &mut imports);
    }
    let imports: String = imports.into_iter().collect();
    *solution +=
        &format!("mod s{seed} {{ use kit::Fallback; {imports} pub fn go() {{ {body} }} }}\n");
    for (number, item) in items.iter().enumerate() {
        item.calls.iter().for_each(|&callee| reached[callee] |= reached[number]);
    }
    items.into_iter().map(|item| item.name).zip(reached).collect()
}

#[test]
fn a_bundle_behaves_as_its_crate_and_holds_nothing_more() {
    let mut kit = String::from(
        "#![allow(warnings)]
        pub trait Fallback { fn run(&self) { print!(\"fallback \"); } }
        macro_rules! define { ($name:ident = $body:path) => { pub fn $name() { $body() } }; }\n",
    );
    let mut solution = String::from("#![allow(warnings)]\n");
    let items: Vec<_> =
        (0..LIBRARIES).flat_map(|it| add_library(it, &mut kit, &mut solution)).collect();
    let calls: String = (0..LIBRARIES).map(|it| format!("s{it}::go(); ")).collect();

    let scratch = Scratch::workspace();
    scratch.write("kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"\n");
    scratch.write("kit/src/lib.rs", kit).write("testcases/random/sample-1.in", "");
    let dependency = "[dependencies]\nkit = { path = \"../../kit\" }";
    scratch.problem("random", dependency, &format!("{solution}fn main() {{ {calls}}}\n"));
    let trace = scratch.cpk(&["run", "random"]).exits(0).stdout;
    let bundle = scratch.cpk(&["bundle", "random", "--no-verify"]).exits(0).stdout;

    assert_eq!(super::output_of(&bundle, "2024", ""), trace);
    for (name, is_reached) in &items {
        assert_eq!(trace.contains(name), *is_reached, "the model is wrong about {name}");
        assert_eq!(bundle.contains(name), *is_reached, "{name} in:\n{bundle}");
    }
    assert!(!bundle.contains("spare"));
    let reached = items.iter().filter(|item| item.1).count();
    assert!((items.len() / 5..items.len() * 4 / 5).contains(&reached), "{reached} items reached");
}
