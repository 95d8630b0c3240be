//! `import`: from the script's own folder, its arguments or the shipped scripts, and never in a circle.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{AST, Engine, EvalAltResult, GlobalRuntimeState, Module, ModuleResolver, Position, Scope, Stmt};

use super::Shared;
use crate::sandbox::{Code, Thrown, thrower};
use crate::source::{Access, FileKind, Source};
use crate::text::Result;

/// What earlier lines and scripts have imported. A module's top level has run once, and is not run again.
#[derive(Clone, Default)]
pub struct Imports {
    /// By the name after `as`.
    modules: HashMap<String, Arc<Module>>,
    /// By file name.
    codes: HashMap<String, Code>,
}

impl Imports {
    pub fn register(&self, engine: &mut Engine) {
        for (alias, module) in &self.modules {
            engine.register_static_module(alias, module.clone());
        }
    }

    /// The code of an imported file, to place an error in it.
    pub fn code(&self, file: &str) -> Option<&Code> {
        self.codes.get(file)
    }

    /// Keeps the modules of those top-level `import` statements of a script that were reached.
    pub fn keep(&mut self, script: &AST, importer: &Importer) {
        let mut state = importer.state();
        self.codes.extend(state.codes.drain());
        for statement in script.statements() {
            let Stmt::Import(import, _) = statement else { continue };
            let (path, alias) = &**import;
            if let Some(module) =
                state.by_position.get(&path.start_position()).filter(|_| !alias.name.is_empty())
            {
                self.modules.insert(alias.name.to_string(), module.clone());
            }
        }
    }
}

#[derive(Clone)]
pub struct Importer {
    shared: Shared,
    /// Where to look next, for the imports inside the functions that an earlier script left at the prompt.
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
    /// What the script itself has imported outside any function, by the position of the path.
    by_position: HashMap<Position, Arc<Module>>,
}

impl Importer {
    pub fn new(script: &Source, shared: Shared, fallback: Option<Access>) -> Importer {
        Importer {
            shared,
            fallback,
            state: Arc::new(Mutex::new(State { open: vec![script.clone()], ..State::default() })),
        }
    }

    /// The code of a file that has been imported, to place an error in it.
    pub fn code(&self, file: &str) -> Option<Code> {
        self.state().codes.get(file).cloned()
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
    fn resolve_raw(
        &self,
        engine: &Engine,
        global: &mut GlobalRuntimeState,
        _: &mut Scope,
        name: &str,
        position: Position,
    ) -> Result<Arc<Module>, Thrown> {
        let module = self.resolve(engine, None, name, position)?;
        let mut state = self.state();
        if global.level == 0 && state.open.len() == 1 {
            state.by_position.insert(position, module.clone());
        }
        Ok(module)
    }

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
