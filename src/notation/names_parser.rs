//! The parser for the value of `set names`.

use strum::VariantArray;

use super::{GlobalName, NamingScheme, TokenStream, VariableRole};
use crate::i18n::{Diagnostic, List, msg, normalize_char};

const MAX_NAME_CHARS: usize = 16;

const PARAMETER_COUNT: usize = VariableRole::ARGUMENTS.len();

/// Keywords and identifiers that the listing uses in at least one of its languages.
const RESERVED_WORDS: &str = "\
    depth main self Self in_tl in_tr in_bl in_br _ abstract and as assert async \
    auto await become bool boolean box break byte case catch char class const continue crate def \
    default del do double dyn elif else enum except extends extern false False final finally \
    float fn for from gen global goto if impl implements import in inline instanceof int \
    interface is lambda let long loop macro match mod move mut native new None nonlocal not null \
    or override package pass priv private protected pub public raise ref register restrict \
    return short signed sizeof static struct super switch synchronized this throw throws trait \
    transient true True try type typedef typeof union unsafe unsigned unsized use virtual void \
    volatile where while with yield";

/// Identifiers of the generated program outside `cover`, which only a global name can conflict with.
const RESERVED_GLOBAL_NAMES: &str = "\
    args argc argv atoi c cell cells col f fputs given input int len map n numbers print printf r range \
    abs div exit free getchar malloc puts qsort rand random remove system \
    row scanf side stderr sys tiler words Main Scanner String System Tiler";

/// The two schemes that a `set names` command can result in. Each change is applied to both.
struct CandidateSchemes {
    /// The changes applied to the current scheme. It is preferred unless it has a duplicate name.
    merged: NamingScheme,
    /// The changes applied to the textbook's scheme.
    standalone: NamingScheme,
}

impl NamingScheme {
    /// Parses a preset, five to seven names in order, or assignments such as `t=num`.
    ///
    /// The result extends the scheme in the context of `tokens`, unless that would produce a
    /// duplicate name. In that case it extends the textbook's scheme.
    pub fn parse(tokens: &mut TokenStream) -> Result<Self, Diagnostic> {
        let current_scheme = tokens.context.names.clone();
        let description = msg!("expected-names", presets = List(Self::list_preset_names()));
        let first_token = tokens.expect_token(description)?;
        if tokens.is_at_end()
            && let Some((_, preset)) =
                Self::list_presets().into_iter().find(|(name, _)| *name == first_token)
        {
            return Ok(apply_preset(current_scheme, preset));
        }

        let mut candidates =
            CandidateSchemes { merged: current_scheme, standalone: Self::default() };
        let mut positional_names: Vec<String> = Vec::new();
        let mut next_token = Some(first_token);
        while let Some(token) = next_token {
            if !candidates.parse_change(&token, tokens)? {
                positional_names.push(parse_identifier(tokens)?);
            }
            next_token = tokens.next_token();
        }
        if (PARAMETER_COUNT..=VariableRole::VARIANTS.len()).contains(&positional_names.len()) {
            // A list defines the parameter order, so the order of the current scheme is discarded.
            candidates.merged.is_special_first = candidates.standalone.is_special_first;
            candidates.apply_change(|scheme| rename_variables_in_order(scheme, &positional_names));
        } else if !positional_names.is_empty() {
            let message = msg!("names-invalid-count", presets = List(Self::list_preset_names()));
            return Err(tokens.build_error(message));
        }
        candidates.select_scheme()
    }
}

impl CandidateSchemes {
    fn apply_change(&mut self, change: impl Fn(&mut NamingScheme)) {
        change(&mut self.merged);
        change(&mut self.standalone);
    }

    /// Parses and applies the flag or the assignment that starts with `token`, the token just
    /// consumed from `tokens`. Returns `false` if `token` starts neither.
    fn parse_change(&mut self, token: &str, tokens: &mut TokenStream) -> Result<bool, Diagnostic> {
        let role = NamingScheme::default().find_role(token).or(self.merged.find_role(token));
        let global = GlobalName::VARIANTS
            .iter()
            .copied()
            .find(|&global| self.merged.matches_global_name(global, token));
        if token == "special-first" {
            self.apply_change(|scheme| scheme.is_special_first = true);
        } else if token == "a-d" {
            self.apply_change(|scheme| scheme.has_quadrant_letters = true);
        } else if let Some(role) = role
            && tokens.consume_keyword(&["="])
        {
            tokens.expect_token(msg!("expected-name"))?;
            let name = parse_identifier(tokens)?;
            self.apply_change(|scheme| scheme.rename_variable(role, &name));
        } else if let Some(global) = global
            && tokens.consume_keyword(&["="])
        {
            tokens.expect_token(msg!("expected-name"))?;
            let name = parse_identifier(tokens)?;
            reject_reserved_name(&name, RESERVED_GLOBAL_NAMES, tokens)?;
            self.apply_change(|scheme| scheme.rename_global(global, &name));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Returns the first candidate that has no duplicate name.
    fn select_scheme(self) -> Result<NamingScheme, Diagnostic> {
        if self.merged.find_duplicate_name().is_none() {
            return Ok(self.merged);
        }
        match self.standalone.find_duplicate_name() {
            None => Ok(self.standalone),
            Some(name) => Err(msg!("names-duplicate", word = name).into()),
        }
    }
}

/// Returns `scheme` extended by `preset`. Returns `preset` alone if it is the textbook's scheme or
/// if the extension has a duplicate name.
fn apply_preset(mut scheme: NamingScheme, preset: NamingScheme) -> NamingScheme {
    scheme.merge_overrides(&preset);
    if preset == NamingScheme::default() || scheme.find_duplicate_name().is_some() {
        preset
    } else {
        scheme
    }
}

/// Renames the five parameters of `scheme`, and then optionally `t` and `s`, to `names`.
fn rename_variables_in_order(scheme: &mut NamingScheme, names: &[String]) {
    // The parameter names of a preset select that preset, including its parameter order.
    let matching_preset = NamingScheme::list_presets()
        .into_iter()
        .find(|(_, preset)| preset.parameter_names()[..] == names[..PARAMETER_COUNT]);
    if let Some((_, preset)) = matching_preset {
        scheme.is_special_first |= preset.is_special_first;
        scheme.has_quadrant_letters |= preset.has_quadrant_letters;
        scheme.rename_variable(VariableRole::T, preset.variable_name(VariableRole::T));
        scheme.rename_variable(VariableRole::S, preset.variable_name(VariableRole::S));
        for (global, name) in preset.global_overrides {
            // A name in the list takes precedence over the preset's use of it.
            if !names.contains(&name) {
                scheme.global_overrides.insert(global, name);
            }
        }
    }
    let parameters = scheme.reorder_arguments(VariableRole::ARGUMENTS);
    let roles = parameters.into_iter().chain([VariableRole::T, VariableRole::S]);
    for (role, name) in roles.zip(names) {
        scheme.rename_variable(role, name);
    }
}

/// Returns the token just consumed from `tokens`, in its original case, if it is a valid identifier.
fn parse_identifier(tokens: &TokenStream) -> Result<String, Diagnostic> {
    let name: String = tokens.last_token().chars().map(normalize_char).collect();
    let is_valid = name.len() <= MAX_NAME_CHARS
        && !name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_valid {
        let message = msg!("invalid-variable-name", word = name, limit = MAX_NAME_CHARS);
        return Err(tokens.build_error(message));
    }
    reject_reserved_name(&name, RESERVED_WORDS, tokens)?;
    Ok(name)
}

/// Returns an error at the last token of `tokens` if `name` is in the space-separated `reserved_names`.
fn reject_reserved_name(
    name: &str,
    reserved_names: &str,
    tokens: &TokenStream,
) -> Result<(), Diagnostic> {
    if reserved_names.split(' ').any(|reserved_name| reserved_name == name) {
        return Err(tokens.build_error(msg!("reserved-name", word = name)));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::CommandContext;

    fn apply_name_changes(changes: &str) -> NamingScheme {
        let mut context = CommandContext::default();
        for change in changes.split("; ") {
            context.names = NamingScheme::parse(&mut TokenStream::new(change, &context)).unwrap();
        }
        context.names
    }

    #[test]
    fn name_changes_accumulate_unless_conflicting() {
        for (changes, expected) in [
            ("r0", "processBoard board num r0 n newLen"),
            ("r0; s=half", "processBoard board num r0 n half"),
            ("cover=chess; tile=id board=g; num", "chess g id tr num s"),
            ("r0; t=num", "cover board tile tr num s"),
            ("r0; num", "cover board tile tr num s"),
            ("r0; newLen=h num=count", "processBoard board count r0 n h"),
            ("r0; textbook", "cover board tile tr t s"),
            ("r0 c0 dr dc len num", "processBoard board tile r0 num newLen"),
        ] {
            let names = apply_name_changes(changes);
            assert_eq!(
                names.expand_template("{cover} {board} {tile} {tr} {t} {s}"),
                expected,
                "{changes}"
            );
            assert_eq!(apply_name_changes(&names.to_string()), names, "{changes}");
        }
    }
}
