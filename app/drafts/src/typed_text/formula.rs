//! A formula that anyone may have typed. The book's converter trusts its authors, so only a short
//! formula of listed commands reaches it.

use i18n::t;

use super::linear;
use crate::limits::is_longer;

const LONGEST_FORMULA: usize = 400;
/// The converter recurses on each of `\sqrt\sqrt…`, which has no braces to count.
const MOST_COMMANDS: usize = 40;
/// None of them defines or expands a macro, makes a link, takes a length or writes its argument
/// out unescaped, as `\operatorname` does.
const COMMANDS: &str = "\
    frac dfrac tfrac binom dbinom tbinom sqrt overline underline bar vec hat tilde widehat \
    widetilde overrightarrow overbrace underbrace text textbf textit textrm mathrm mathbf mathit \
    mathbb mathcal mathsf boldsymbol displaystyle limits left right big Big bigl bigr Bigl Bigr \
    begin end hline quad qquad \
    cdot times div pm mp ast star circ bullet degree prime ldots cdots dots vdots infty \
    le leq leqslant ge geq geqslant lt gt ne neq approx sim simeq cong equiv propto ll gg mid nmid \
    in notin ni subset subseteq supset supseteq cup cap bigcup bigcap setminus backslash emptyset \
    varnothing not neg lnot land lor wedge vee forall exists oplus \
    to rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow implies iff mapsto \
    angle triangle square perp parallel langle rangle lfloor rfloor lceil rceil lvert rvert vert \
    lbrace rbrace colon sum prod int lim min max log ln lg exp sin cos tan cot tg ctg arcsin \
    arccos arctan arctg gcd mod bmod Pr \
    alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda mu nu xi pi rho sigma \
    tau phi varphi chi psi omega Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega";

#[derive(Clone, Copy)]
pub(super) struct Formula<'a> {
    /// With its dollars or brackets.
    pub(super) typed: &'a str,
    pub(super) latex: &'a str,
    pub(super) is_block: bool,
}

impl Formula<'_> {
    pub(super) fn markup(self) -> Result<String, String> {
        if self.is_block {
            self.convert(book::block_formula)
        } else {
            self.convert(book::inline_formula)
        }
    }

    pub(super) fn linear(self) -> Result<String, String> {
        // An inline fraction would not be MathML.
        let mathml = self.convert(book::block_formula)?;
        Ok(linear::text_of(&mathml))
    }

    fn convert(self, converter: fn(&str) -> Result<String, String>) -> Result<String, String> {
        if is_longer(self.latex, LONGEST_FORMULA) || commands(self.latex).count() > MOST_COMMANDS {
            return Err(t!(
                "own-large-formula",
                signs = LONGEST_FORMULA,
                commands = MOST_COMMANDS
            ));
        }
        let latex = as_meant(self.latex);
        let is_listed = |name: &&str| COMMANDS.split(' ').any(|listed| listed == *name);
        if let Some(name) = commands(&latex).find(|name| !name.is_empty() && !is_listed(name)) {
            return Err(t!("own-unknown-command", command = format!("\\{name}")));
        }
        converter(&latex).map_err(|cause| format!("{}.", cause.replace('`', "")))
    }
}

/// The name after each backslash. It is empty for a sign, as in `\%` and `\\`.
fn commands(latex: &str) -> impl Iterator<Item = &str> {
    let mut rest = latex;
    std::iter::from_fn(move || {
        let (_, after) = rest.split_once('\\')?;
        rest = after.strip_prefix('\\').unwrap_or(after);
        after.split(|sign: char| !sign.is_ascii_alphabetic()).next()
    })
}

/// To LaTeX `%` begins a comment, and the comma of `0,5` is followed by a space.
fn as_meant(latex: &str) -> String {
    let latex = latex.replace("\\operatorname", "\\mathrm");
    let latex = latex.replace("\\%", "%").replace('%', "\\%");
    let is_in_number = |sign: char| sign.is_ascii_digit() || sign == ',';
    latex
        .split_inclusive(|sign| !is_in_number(sign))
        .map(with_decimal_comma)
        .collect()
}

/// `run` is digits and commas, then one other sign. `1,2,3` is a list, and stays.
fn with_decimal_comma(run: &str) -> String {
    let number = run.trim_end_matches(|sign: char| !sign.is_ascii_digit());
    if number.matches(',').count() == 1 && !number.starts_with(',') {
        run.replacen(',', "{,}", 1)
    } else {
        run.into()
    }
}
