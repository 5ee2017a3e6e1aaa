//! Extracting the imports, paths and type names of one Rust file from its tokens.
//!
//! Comments, string literals and `#[cfg(test)]` items are ignored.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The segments of a path, such as `["crate", "tiler", "Cell"]`.
pub type ItemPath = Vec<String>;

/// One leaf of a `use` declaration.
pub struct Import {
    pub path: ItemPath,
    /// The name that it binds: the alias if it has one, and otherwise the last segment.
    pub local_name: String,
    /// Whether the declaration has a visibility modifier.
    pub is_reexport: bool,
}

/// The parts of a file that the architecture rules inspect.
///
/// A path in an inline module is rewritten to be relative to the file's own module.
#[derive(Default)]
pub struct ScannedFile {
    pub imports: Vec<Import>,
    /// The paths of two or more segments outside `use` declarations. `$crate` is one segment.
    pub paths: Vec<ItemPath>,
    /// The identifiers outside `use` declarations.
    pub identifiers: BTreeSet<String>,
    /// The names of the top-level structs, enums and traits.
    pub type_names: Vec<String>,
    /// The names of the modules that are declared as `#[cfg(test)] mod NAME;`.
    pub test_modules: Vec<String>,
    /// The tokens outside `use` declarations, concatenated without whitespace.
    pub code: String,
}

impl ScannedFile {
    pub fn scan(source: &str) -> Self {
        let mut file = Self::default();
        file.scan_tokens(source.parse().unwrap(), Nesting::default());
        file
    }

    fn scan_tokens(&mut self, stream: TokenStream, nesting: Nesting) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut index = 0;
        while index < tokens.len() {
            let (preceding, remaining) = tokens.split_at(index);
            index += match remaining {
                [hash, TokenTree::Group(attribute), ..]
                    if is_punctuation(hash, '#') && is_cfg_test(attribute.stream()) =>
                {
                    self.skip_test_item(remaining)
                }
                // `use<..>` is a capture bound, not a declaration.
                [keyword, next, ..]
                    if is_identifier(keyword, "use") && !is_punctuation(next, '<') =>
                {
                    self.scan_use_declaration(preceding, remaining, nesting)
                }
                [TokenTree::Ident(_), ..] => self.scan_path(preceding, remaining, nesting),
                [TokenTree::Group(group), ..] => {
                    self.scan_group(preceding, group, nesting);
                    1
                }
                [TokenTree::Punct(punctuation), ..] => {
                    self.code.push(punctuation.as_char());
                    1
                }
                _ => 1,
            };
        }
    }

    /// Returns the token count of the `#[cfg(test)]` item at the start of `tokens`.
    fn skip_test_item(&mut self, tokens: &[TokenTree]) -> usize {
        let is_item_end = |token: &TokenTree| match token {
            TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
            _ => is_punctuation(token, ';'),
        };
        let Some(end_index) = tokens.iter().position(is_item_end) else { return tokens.len() };
        if let [.., keyword, name, semicolon] = &tokens[..=end_index]
            && is_identifier(keyword, "mod")
            && is_punctuation(semicolon, ';')
        {
            self.test_modules.push(name.to_string());
        }
        end_index + 1
    }

    /// Records the `use` declaration at the start of `tokens`, and returns its token count.
    fn scan_use_declaration(
        &mut self,
        preceding: &[TokenTree],
        tokens: &[TokenTree],
        nesting: Nesting,
    ) -> usize {
        let is_reexport = match preceding {
            [.., keyword, TokenTree::Group(_)] | [.., keyword] => is_identifier(keyword, "pub"),
            [] => false,
        };
        let end_index = tokens.iter().position(|token| is_punctuation(token, ';')).unwrap();
        for mut import in flatten_use_tree(&tokens[1..end_index], &[]) {
            import.path = nesting.rebase_path(import.path);
            import.is_reexport = is_reexport;
            self.imports.push(import);
        }
        end_index + 1
    }

    /// Records the identifier or path at the start of `tokens`, and returns its token count.
    fn scan_path(
        &mut self,
        preceding: &[TokenTree],
        tokens: &[TokenTree],
        nesting: Nesting,
    ) -> usize {
        let mut path = vec![tokens[0].to_string()];
        let mut token_count = 1;
        while let [first_colon, second_colon, TokenTree::Ident(segment), ..] =
            &tokens[token_count..]
            && is_punctuation(first_colon, ':')
            && is_punctuation(second_colon, ':')
        {
            path.push(segment.to_string());
            token_count += 3;
        }
        self.code += &path.join("::");
        self.identifiers.extend(path.iter().cloned());

        if let Some(previous) = preceding.last() {
            let is_type_name =
                ["struct", "enum", "trait"].iter().any(|keyword| is_identifier(previous, keyword));
            if is_type_name && nesting.group_depth == 0 {
                self.type_names.push(path[0].clone());
            }
            if is_punctuation(previous, '$') {
                path[0].insert(0, '$');
            }
        }
        if path.len() > 1 {
            self.paths.push(nesting.rebase_path(path));
        }
        token_count
    }

    fn scan_group(
        &mut self,
        preceding: &[TokenTree],
        group: &proc_macro2::Group,
        nesting: Nesting,
    ) {
        let is_module = matches!(preceding, [.., keyword, _] if is_identifier(keyword, "mod"));
        let inner_nesting = Nesting {
            group_depth: nesting.group_depth + 1,
            module_depth: nesting.module_depth + usize::from(is_module),
        };
        let (opening, closing) = match group.delimiter() {
            Delimiter::Parenthesis => ('(', ')'),
            Delimiter::Bracket => ('[', ']'),
            Delimiter::Brace | Delimiter::None => ('{', '}'),
        };
        self.code.push(opening);
        self.scan_tokens(group.stream(), inner_nesting);
        self.code.push(closing);
    }
}

/// The position of a token within its file.
#[derive(Clone, Copy, Default)]
struct Nesting {
    /// The number of enclosing brackets of any kind.
    group_depth: usize,
    /// The number of enclosing inline modules.
    module_depth: usize,
}

impl Nesting {
    /// Replaces the leading `super` segments of `path` that stay inside the file by one `self`.
    fn rebase_path(self, mut path: ItemPath) -> ItemPath {
        let super_count = path.iter().take_while(|segment| *segment == "super").count();
        let inner_count = super_count.min(self.module_depth);
        if inner_count > 0 {
            path.splice(..inner_count, ["self".to_owned()]);
        }
        path
    }
}

/// Returns one import for each leaf of the use tree `tokens`, with `prefix` before each path.
fn flatten_use_tree(tokens: &[TokenTree], prefix: &[String]) -> Vec<Import> {
    let mut path = prefix.to_vec();
    let mut alias = None;
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let group_tokens: Vec<TokenTree> = group.stream().into_iter().collect();
            return group_tokens
                .split(|token| is_punctuation(token, ','))
                .filter(|subtree| !subtree.is_empty())
                .flat_map(|subtree| flatten_use_tree(subtree, &path))
                .collect();
        }
        if is_identifier(token, "as") {
            alias = Some(tokens[index + 1].to_string());
            break;
        }
        let is_segment = matches!(token, TokenTree::Ident(_)) || is_punctuation(token, '*');
        let is_trailing_self = is_identifier(token, "self") && !path.is_empty();
        if is_segment && !is_trailing_self {
            path.push(token.to_string());
        }
    }
    let local_name = alias.unwrap_or_else(|| path.last().unwrap().clone());
    vec![Import { path, local_name, is_reexport: false }]
}

fn is_cfg_test(attribute: TokenStream) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text == "cfg(test)" || text.starts_with("cfg(all(test,")
}

fn is_identifier(token: &TokenTree, name: &str) -> bool {
    matches!(token, TokenTree::Ident(identifier) if identifier == name)
}

fn is_punctuation(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == character)
}
