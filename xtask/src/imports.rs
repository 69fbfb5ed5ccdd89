//! Which files of a crate name items that are defined in which others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

/// A path such as `super::hud::clock`, or a module's path from the crate's root.
type Segments = Vec<String>;

/// What one file declares and mentions, its tests left out.
#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    mentions: BTreeSet<Segments>,
}

/// A crate's modules, by their paths.
pub struct Modules(BTreeMap<Segments, Module>);

impl Modules {
    /// Reads a crate from its `src` folder.
    pub fn read(source: &Path) -> Result<Self> {
        let mut modules = Self(BTreeMap::new());
        modules.add(Vec::new(), source.join("lib.rs"), source)?;
        Ok(modules)
    }

    /// Every two files of which each names something that the other defines. To declare a module,
    /// or only to pass an item on with `pub use`, is not to name it.
    pub fn mutual_imports(&self) -> Vec<[&Path; 2]> {
        let imports = BTreeSet::from_iter(self.0.iter().flat_map(|(path, module)| {
            let sources = module.mentions.iter().filter_map(|mention| self.find(path, mention));
            sources.map(|source| [&*module.file, source])
        }));
        imports.iter().copied().filter(|&[a, b]| a < b && imports.contains(&[b, a])).collect()
    }

    fn add(&mut self, path: Segments, file: PathBuf, folder: &Path) -> Result<()> {
        let text = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
        let items = syn::parse_file(&text).with_context(|| file.display().to_string())?.items;
        let mut module = Module { file, ..Module::default() };
        for item in items {
            let tokens = item.to_token_stream();
            match item {
                _ if tokens.to_string().starts_with("# [cfg (test)]") => {}
                Item::Use(import) => module.import(Vec::new(), &import.tree),
                Item::Mod(child) if child.content.is_none() => {
                    let name = child.ident.to_string();
                    let (flat, folder) = (folder.join(format!("{name}.rs")), folder.join(&name));
                    let file = if flat.exists() { flat } else { folder.join("mod.rs") };
                    self.add([&path[..], &[name]].concat(), file, &folder)?;
                }
                item => {
                    module.defined.extend(name_of(&item));
                    module.scan(tokens);
                }
            }
        }
        self.0.insert(path, module);
        Ok(())
    }

    /// The file that defines what `path` means in the module at `from`, if it is in this crate.
    fn find(&self, from: &[String], path: &[String]) -> Option<&Path> {
        self.follow(from, path, false)
    }

    /// `is_inside` says that the path has already led into the crate, so the item must be there.
    fn follow(&self, from: &[String], path: &[String], is_inside: bool) -> Option<&Path> {
        let (module, (first, rest)) = (self.0.get(from)?, path.split_first()?);
        let child = [from, &path[..1]].concat();
        match first.as_str() {
            "crate" => self.follow(&[], rest, true),
            "self" => self.follow(from, rest, true),
            "super" => self.follow(from.split_last()?.1, rest, true),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.follow(&child, rest, true),
            _ if module.defined.contains(first) => Some(&module.file),
            _ => match module.aliases.get(first) {
                Some(full) if full[0] == *first => None,
                Some(full) => self.find(from, &[full, rest].concat()),
                None => {
                    let in_glob = |glob: &Segments| self.find_in_glob(from, glob, first);
                    // What a macro defines isn't seen, but the path to it tells where it is.
                    let is_here = is_inside && !self.0.contains_key(&child);
                    module.globs.iter().find_map(in_glob).or(is_here.then_some(&module.file))
                }
            },
        }
    }

    fn find_in_glob(&self, from: &[String], glob: &[String], name: &str) -> Option<&Path> {
        if !["crate", "self", "super"].contains(&glob[0].as_str()) {
            return None;
        }
        let file = self.find(from, &[glob, &[name.into()]].concat())?;
        let defines = |module: &Module| module.file == file && module.defined.contains(name);
        self.0.values().any(defines).then_some(file)
    }
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.aliases.extend(alias.or(path.last().cloned()).map(|alias| (alias, path)));
    }

    /// Notes every path in some code, inside macros too.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut marks) = (Segments::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => marks.push(mark.as_char()),
                TokenTree::Ident(word) => {
                    if marks != "::" {
                        self.mentions.insert(std::mem::take(&mut path));
                    }
                    // A field or a method is not a path.
                    path.extend((marks != ".").then(|| word.to_string()));
                    marks.clear();
                }
                TokenTree::Group(group) => {
                    self.scan(group.stream());
                    marks.clear();
                }
                TokenTree::Literal(_) => marks.clear(),
            }
        }
        self.mentions.insert(path);
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}
