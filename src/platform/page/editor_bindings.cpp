// What web/formulas/editor.js shows, and what it asks of the app.
#include <emscripten/bind.h>

#include "app/app.h"
#include "core/text.h"
#include "formula/evaluator.h"
#include "formula/typed_settings.h"
#include "formula/typesetting.h"
#include "platform/embind_errors.h"
#include "platform/page/embind_tables.h"
#include "report/tables.h"

namespace lslab {
namespace {

using emscripten::val;

std::optional<double> number_named(const NamedNumbers& now, std::string_view name) {
  const auto place = std::ranges::find(now.names, name, &FormulaName::name) - now.names.begin();
  return place < std::ssize(now.numbers) ? std::optional(now.numbers[place]) : std::nullopt;
}

std::string typeset(const Values& values, const Setting& formula) {
  return values.has(formula) && !is_left_out(values, formula)
             ? to_mathml(expression_of(values, formula))
             : "";
}

val formula_field(const Values& values, const Setting& formula, const Editor& editor,
                  const NamedNumbers& now) {
  val field = texts_object({{"key", formula.key},
                            {"label", tr(formula.label)},
                            {"help", tr(formula.help)},
                            {"text", values.text(formula)},
                            {"usual", to_text(formula.default_value())},
                            {"symbols", typeset(values, formula)},
                            {"original", typeset(editor.original, formula)}});
  TextRows names;
  std::vector<double> numbers;
  for (const FormulaName& each : formula.vocabulary->names) {
    const auto number = number_named(now, each.name);
    if (number) numbers.push_back(*number);
    names.push_back({std::string(each.name), std::string(tr(each.meaning)),
                     number && !std::isnan(*number) ? as_operand(*number) : ""});
  }
  field.set("names", to_val(names));
  if (numbers.size() == names.size() && !is_left_out(values, formula)) {
    const Expression expression = expression_of(values, formula);
    field.set("numbers", to_mathml(expression, numbers));
    field.set("result", as_operand(evaluate(expression, numbers)));
  }
  return field;
}

val dial(const Values& values, const Setting& setting) {
  const Slider slider = setting.slider.value_or(Slider{});

  val made = texts_object(
      {{"key", setting.key},
       {"label", setting.is_parameter() ? symbol_of(setting.label) : tr(setting.label)},
       {"help", tr(setting.help)},
       {"value", to_text(values[setting])}});
  made.set("words",
           val::array(std::vector<std::string>(setting.words.begin(), setting.words.end())));
  made.set("ends", val::array(setting.slider ? std::vector{slider.min, slider.max}
                                             : std::vector<double>()));
  made.set("logarithmic", slider.logarithmic);
  return made;
}

// The typed agent's score, and then the others' from the best down.
TextRows scores(const App& app, int edited) {
  const Batch& batch = app.session.batch();
  const Lab& lab = *app.experiment().lab;
  if (edited == kLabsFormula) return {};
  const auto labels = app.experiment().labels();
  std::multimap<double, std::vector<std::string>> by_score;
  for (int agent = 0; agent < std::ssize(labels); ++agent) {
    const Tally& tally = batch.tallies()[agent];
    const bool known = tally.runs() == app.experiment().values.whole(kRuns);
    const double mean = known ? tally.headline().mean : 0;
    by_score.emplace(
        agent == edited ? -HUGE_VAL : (lab.lower_is_better ? 1 : -1) * mean,
        std::vector{labels[agent], known ? with_decimals(mean, lab.measures[0].decimals) : "…",
                    lack_of_value(tally)});
  }
  TextRows rows;
  for (const auto& [score, row] : by_score) rows.push_back(row);
  return rows;
}

val editor_state(App& app) {
  const Editor* const editor = app.editor();
  if (editor == nullptr) return val::null();
  const Lab& lab = *app.experiment().lab;
  const Values& values = app.edited_values();
  const bool of_agent = editor->agent != kLabsFormula;
  const NamedNumbers now = app.scene().named_numbers(*editor->agent);
  val state = texts_object({{"lab", lab.name},
                            {"prefix", of_agent ? agent_key(*editor->agent) + "." : ""},
                            {"originalTitle", editor->original_title},
                            {"measure", of_agent ? capitalised(tr(lab.headline)) : ""}});
  state.set("lessIsBetter", lab.lower_is_better);
  state.set("openings", editor->openings);
  state.set("scores", to_val(scores(app, *editor->agent)));
  if (values.has(kAgentName)) state.set("name", values.text(kAgentName));

  const val fields = val::array();
  const val dials = val::array();
  for (const Setting* parameter : values.parameters())
    dials.call<void>("push", dial(values, *parameter));
  const Settings shared = shared_settings(lab);
  for (const Setting* setting : values.settings()) {
    if (setting->vocabulary != nullptr) {
      const bool leads = app.challenge() && app.challenge()->keys().answer == setting->key;
      fields.call<void>(leads ? "unshift" : "push", formula_field(values, *setting, *editor, now));
    }
    const bool is_own =
        of_agent && find_setting(shared, setting->key) == nullptr && !setting->is_parameter();
    if (is_own && !setting->is_text() && !setting->rare && values.uses(*setting))
      dials.call<void>("push", dial(values, *setting));
  }
  state.set("fields", fields);
  state.set("dials", dials);
  return state;
}

val ideas(App& app) {
  TextRows rows;
  for (const Idea& idea : app.experiment().lab->ideas)
    rows.push_back(
        {std::string(idea.name), std::string(tr(idea.title)), std::string(tr(idea.help))});
  return to_val(rows);
}

// Nothing, an Error, or a fault with the text before, at and after its place.
val type_formula(App& app, const std::string& key, const std::string& typed) {
  return or_error([&] {
    const Setting& setting = *find_setting(app.edited_values().settings(), key);
    try {
      app.type_formula(setting, typed);
      return val::undefined();
    } catch (const FormulaError& error) {
      const std::string text = to_text(setting.parse(key, typed));
      const auto [start, end] = error.place;
      return texts_object({{"message", error.what()},
                           {"before", text.substr(0, start)},
                           {"marked", text.substr(start, end - start)},
                           {"after", text.substr(end)},
                           {"unknown", error.unknown},
                           {"nearest", error.nearest}});
    }
  });
}

val set_key(App& app, const std::string& key, const std::string& text) {
  return or_error([&] { app.set(key, text); });
}

val use_idea(App& app, int place) {
  return or_error([&] { app.use_idea(app.experiment().lab->ideas[place]); });
}

void offer_parameter(App& app, const std::string& name) { app.offer_parameter(name); }
void close_editor(App& app) { app.close_editor(); }

}  // namespace

EMSCRIPTEN_BINDINGS(editor) {
  emscripten::function("editorState(app)", &editor_state);
  emscripten::function("ideas(app)", &ideas);
  emscripten::function("typeFormula(app, key, text)", &type_formula);
  emscripten::function("setKey(app, key, text)", &set_key);
  emscripten::function("useIdea(app, place)", &use_idea);
  emscripten::function("offerParameter(app, name)", &offer_parameter);
  emscripten::function("closeEditor(app)", &close_editor);
}

}  // namespace lslab
