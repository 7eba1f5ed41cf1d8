//! The rules as menus, for every page that lets them be chosen.

use maud::{Markup, html};
use oddsroom_blackjack::{Rule, Rules, TableOptions};
use oddsroom_input::{Arguments, InputError};

use crate::draw::field;
use crate::form::Form;

/// The common rules and some tables to start from, with the other rules folded away. They belong
/// in an element of class `fields`.
pub(super) fn fields(rules: Rules) -> Markup {
    draw(rules, Some(0))
}

/// The same for a form that is sent at each change. Its menus are put back only when a table was
/// picked, since the user may have changed another by the time that the answer comes.
pub(super) fn live_fields(form: &Form, rules: Rules) -> Markup {
    draw(rules, form.text("table").map(|_| form.moment.seed))
}

/// With a `version` the menus are swapped in, unless the page has had that very one.
fn draw(rules: Rules, version: Option<u64>) -> Markup {
    let menus = |common: bool| {
        html! { @for rule in Rule::all().filter(|rule| rule.is_common == common) { (menu(rule, rules)) } }
    };
    let folded =
        Rule::all().filter(|rule| !rule.is_common).map(|rule| (rule.choice(rules).word, rule));
    let unusual: Vec<_> =
        folded.filter(|(word, rule)| *word != rule.choices[0].word).map(|it| it.0).collect();
    html! {
        #rule-menus data-region=[version] {
            input #shown-rules data-region type="hidden" name="shown_rules" value=(rules);
            (menus(true))
            (field("Start from a table", html! {
                select #named-table name="table" {
                    option value="" { "choose one" }
                    @for (name, rules) in Rules::named() { option value=(rules) { (name) ": " (rules) } }
                }
            }))
            details #more-rules {
                summary { "More rules" span #unusual-rules data-region { @if !unusual.is_empty() { ": " (unusual.join(" ")) } } }
                .fields { (menus(false)) }
            }
        }
    }
}

fn menu(rule: &Rule, rules: Rules) -> Markup {
    let mut choices: Vec<_> = rule.choices.iter().collect();
    choices.sort_by_key(|choice| choice.word.strip_suffix('D'));
    field(
        rule.label,
        html! {
            select id={ "rule-" (rule.choices[0].word) } name="rule" {
                @for choice in choices {
                    option value=(choice.word) selected[choice.word == rule.choice(rules).word] { (choice.meaning) " (" (choice.word) ")" }
                }
            }
        },
    )
}

/// The rules in those menus, or `otherwise` for a form that has none. A table that was picked
/// comes first, and the menus that were changed are changes to it. They hold on the other pages.
pub(super) fn read(form: &Form, otherwise: Rules) -> Result<Rules, InputError> {
    let (table, shown) = (form.parse::<Rules>("table")?, form.parse::<Rules>("shown_rules")?);
    let was_shown =
        |word: &str| table.and(shown).is_some_and(|it| it.words().any(|(it, _)| it == word));
    let start = table.or(form.parse("rules")?).unwrap_or(otherwise);
    let rules = form.all("rule").filter(|word| !was_shown(word)).try_fold(start, Rules::with)?;
    if ["rules", "rule", "table"].iter().any(|name| form.text(name).is_some()) {
        form.remember("rules", rules);
    }
    Ok(rules)
}

/// The options in some of a form's `arguments`, with the rules in its menus.
pub(super) fn options(form: &Form, arguments: Arguments) -> Result<TableOptions, InputError> {
    let rules = read(form, arguments.parse("rules")?.unwrap_or_default())?;
    let mut arguments = arguments.without(&["rules", "rule"]);
    arguments.push("rules", rules);
    arguments.options()
}
