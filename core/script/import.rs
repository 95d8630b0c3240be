//! `import`: from the script's own folder, its arguments or the shipped scripts, and never in a circle.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};

use super::Shared;
use crate::sandbox::{Code, Thrown, thrower};
use crate::source::{Access, FileKind, Source};
use crate::text::Result;

#[derive(Clone)]
pub struct Importer {
    shared: Shared,
    /// Where to look next, for the imports that an earlier script left at the prompt.
    fallback: Option<Access>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// The files that are being run, each importing the next.
    open: Vec<Source>,
    /// By file name.
    codes: HashMap<String, Code>,
    modules: HashMap<String, Arc<Module>>,
}

impl Importer {
    pub fn new(script: &Source, shared: Shared, fallback: Option<Access>) -> Importer {
        Importer {
            shared,
            fallback,
            state: Arc::new(Mutex::new(State { open: vec![script.clone()], ..State::default() })),
        }
    }

    /// The code of an imported file, to place an error in it.
    pub fn code(&self, name: &str) -> Option<Code> {
        self.state().codes.get(name).cloned()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, name: &str) -> Result<Source> {
        let (access, open) = (self.shared.lock().access.clone(), &self.state().open);
        let beside =
            open.last().filter(|_| open.len() > 1).map(|importing| access.within_folder_of(importing));
        let others = beside
            .iter()
            .chain([&access])
            .chain(&self.fallback)
            .find_map(|access| FileKind::Script.find(name, access).ok());
        let source = others.map_or_else(|| FileKind::Script.find(name, &access), Ok)?;
        source.check_follows(open, "import")?;
        Ok(source)
    }
}

impl ModuleResolver for Importer {
    fn resolve(
        &self,
        engine: &Engine,
        _: Option<&str>,
        name: &str,
        position: Position,
    ) -> Result<Arc<Module>, Thrown> {
        let throw = thrower(self.shared.lock().host.style.lang);
        let placed = |mut error: Thrown| {
            error.set_position(position);
            error
        };
        let source = self.find(name).map_err(throw).map_err(placed)?;
        let file = source.name.clone();
        if let Some(module) = self.state().modules.get(&file) {
            return Ok(module.clone());
        }
        let code = Code::of_file(source.clone());
        let mut ast = code.compile(engine, &[]).map_err(throw)?;
        ast.set_source(file.as_str());
        self.state().codes.insert(file.clone(), code);

        self.state().open.push(source);
        let module = Module::eval_ast_as_new(Scope::new(), &ast, engine);
        self.state().open.pop();
        let module =
            Arc::new(module.map_err(|error| EvalAltResult::ErrorInModule(file.clone(), error, position))?);
        self.state().modules.insert(file, module.clone());
        Ok(module)
    }
}
