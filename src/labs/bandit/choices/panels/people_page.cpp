#include "labs/bandit/choices/panels/people_page.h"

#include <algorithm>

#include "core/text.h"
#include "experiment/resolve.h"
#include "formula/typed_settings.h"
#include "labs/bandit/choices/engine/page_parts.h"
#include "labs/bandit/choices/pictures/words.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab::choices {
namespace {

constexpr Font kNoteFont{.size = 12.5, .literal = true};

using Fill = std::function<void(Rect&)>;

void note(Ui& ui, Rect& column, std::string_view text, float gap = 6) {
  column.cut_top(ui.canvas.paragraph(column, tr(text), kNoteFont, ui.palette().muted), gap);
}

// Two cards of one height, or on a narrow page one below the other. They come off the top of
// `page`.
void pair_of_cards(Ui& ui, Rect& page, const std::string& id, float share, const Fill& left,
                   const Fill& right) {
  if (page.width() < 820) {
    page.top = kGap + growing_card(ui, id + "/1", page, left);
    page.top = kGap + growing_card(ui, id + "/2", page, right);
    return;
  }
  float& height = ui.state.card_heights[id];
  Rect row = page.cut_top(height, kGap);
  float needed = 0;
  for (const Fill* fill : {&left, &right}) {
    Rect inside =
        card(ui, fill == &left ? row.cut_left(std::round(share * row.width()), kGap) : row);
    (*fill)(inside);
    needed = std::max(needed, inside.top - row.top + kPanelPadding);
  }
  ui.state.resized |= std::abs(needed - height) > 0.1F;
  height = needed;
}

void chart(Ui& ui, Rect area, const std::function<Description()>& describe,
           const std::function<void(Rect)>& draw) {
  ui.chart(area, describe);
  draw(area);
}

void source_card(Ui& ui, PeopleScene& scene, Rect& column) {
  constexpr std::array kSources{Option{"example", N_("Example")}, Option{"own", N_("Yours")}};
  const bool has_own = scene.own_text() != nullptr;
  const bool roomy = column.width() > 900;
  const bool has_views = is_shown(ui, Panel::kViews);
  Rect row = roomy || has_views ? column.cut_top(control_height(), 6) : Rect{};
  std::optional<PageView> view;
  if (has_views) {
    ui.as_panel(Panel::kViews,
                [&] { view = view_choice(ui, roomy ? row.cut_left(300, 16) : row, kPeopleView); });
  }
  const Rect title = roomy ? row.cut_left(260) : column.cut_top(26, 4);
  if (!roomy) row = column.cut_top(control_height(), 6);
  ui.canvas.text(title, N_("Do people choose like LS?"), {16, true}, ui.palette().ink);
  if (button_at_right(ui, "data", row, {.label = N_("Use your own data"), .on = !has_own}))
    ui.ask_for_data();
  if (scene.showing_own() && button_at_right(ui, "columns", row, {.label = N_("Columns")}))
    ui.ask_for_data(true);
  std::optional<int> source;
  if (has_own)
    source = segmented(ui, "source", row.cut_right(std::min(150.F, row.width())),
                       {N_("Choices"), kSources, scene.showing_own() ? 1 : 0});

  std::string text(
      tr(scene.showing_own()
             ? N_("Your data stays in this tab: it is not uploaded or put in the link.")
             : N_("These 50 people are not real. Half choose as LSRL and half as Rescorla-Wagner, "
                  "and in so mixed a group a third model may lead. Drop your own files here, or a "
                  "class's game codes: nothing leaves this device.")));
  for (const std::string& sentence : scene.showing_own()
                                         ? describe_data(*scene.work().analysis().choices)
                                         : std::vector<std::string>())
    text += " " + sentence;
  Rect line = column;
  if (!scene.showing_own()) {
    Rect chip = roomy ? line.cut_top(18) : line.cut_top(18, 4);
    ui.canvas.chip(chip, N_("Simulated people"), ui.palette().warning);
    if (roomy) line = {chip.left + 4, chip.top, chip.right, column.bottom};
  }
  column.top = line.top + ui.canvas.paragraph(line, text, kNoteFont, ui.palette().ink);
  if (source)
    ui.after_frame([&scene, own = source == 1] { scene.choose(own, scene.stickiness()); });
  if (view) ui.after_frame([&app = ui.app, view] { app.set_view(*view); });
}

void offer_formula(Ui& ui, Rect& row) {
  App& app = ui.app;
  const auto typed = first_typed_agent(app.experiment());
  if (!offers_formula(ui, kLabsFormula) ||
      !button_at_right(ui, "people/formula", row,
                       {.label = typed ? N_("Edit formula") : N_("Add a formula"), .accent = true}))
    return;
  ui.after_frame([&app, typed] {
    if (typed) return app.open_editor(*typed);
    app.add_agent(
        **std::ranges::find(app.experiment().lab->agent_kinds, kTypedAgent, &AgentInfo::name));
  });
}

void ranking_card(Ui& ui, PeopleScene& scene, Rect& column) {
  LiveAnalysis& work = scene.work();
  const Analysis& analysis = work.analysis();
  Rect header = column.cut_top(control_height(), 4);
  lead_heading(ui, header, N_("Which model fits best"));
  if (header.width() < 250) header = column.cut_top(control_height(), 4);
  offer_formula(ui, header);
  if (checkbox(ui, "people/stickiness",
               header.cut_right(ui.canvas.width(N_("Stickiness"), kControlFont) + 36),
               {.label = N_("Stickiness"),
                .on = scene.stickiness(),
                .tip = N_("Every model may also have the habit of repeating the last choice.")}))
    ui.after_frame([&scene] { scene.choose(scene.showing_own(), !scene.stickiness()); });
  const Palette& palette = ui.palette();
  if (!scene.formula_fault().empty())
    column.cut_top(ui.canvas.paragraph(column, scene.formula_fault(), kNoteFont, palette.warning),
                   4);
  if (!scene.stickiness())
    column.cut_top(ui.canvas.paragraph(column,
                                       N_("Without stickiness, a low reference can stand in for "
                                          "the habit of repeating a choice."),
                                       {12.5}, palette.warning),
                   4);
  if (!analysis.ranking) {
    Rect row = column.cut_top(control_height(), ranking_height(analysis));
    progress_row(ui, row, work);
    return;
  }
  column.cut_top(ui.canvas.paragraph(column, verdict_on(*analysis.ranking, analysis.method),
                                     kStrong, palette.ink),
                 4);
  chart(
      ui, column.cut_top(ranking_height(analysis), 4), [&] { return describe_ranking(analysis); },
      [&](Rect area) { draw_ranking(ui.canvas, area, analysis); });
  note(ui, column,
       N_("Each person is fitted alone. BIC is misfit plus a charge for each parameter, and AIC "
          "charges less: lower is better. Held out is the log likelihood of trials that the fit "
          "did not use: higher is better. The line through a mean is its 95% interval."),
       0);
}

void best_choices_card(Ui& ui, const Analysis& analysis, int focus, Rect& column) {
  Rect header = column.cut_top(kControlHeight, 2);
  lead_heading(ui, header, N_("People against the fitted models"));
  note(ui, column, task_note(*analysis.choices));
  chart(
      ui, column.cut_top(ranking_height(analysis) + 30),
      [&] { return describe_best_choices(analysis); },
      [&](Rect area) { draw_best_choices(ui.canvas, area, analysis, focus); });
}

// Returns -1 or 1 if one of its two buttons was pressed. They come off the right of `row`.
int stepper(Ui& ui, const std::string& id, Rect& row, const char* previous, const char* next) {
  const float width = touchable(30);
  const bool on =
      button(ui, id + "/next", row.cut_right(width, 4), {.icon = Icon::kRight, .name = next})
          .clicked;
  const bool back =
      button(ui, id + "/previous", row.cut_right(width, 6), {.icon = Icon::kLeft, .name = previous})
          .clicked;
  return (on ? 1 : 0) - (back ? 1 : 0);
}

void model_menu(Ui& ui, const std::string& id, Rect& row, const Method& method, Focus& focus) {
  std::vector<Option> options;
  options.reserve(method.models.size());
  for (const ChoiceModel& model : method.models) options.push_back({model.key, model.title});
  focus.model = menu(ui, id, row.cut_right(92, 6), tr(method.models[focus.model].short_title),
                     {N_("Model"), options, focus.model})
                    .value_or(focus.model);
}

void person_card(Ui& ui, const Analysis& analysis, Focus& focus, Rect& column) {
  Rect header = column.cut_top(control_height(), 4);
  model_menu(ui, "people/model", header, analysis.method, focus);
  lead_heading(ui, header, N_("One person, trial by trial"));
  Rect row = header.width() > 300 ? header : column.cut_top(control_height(), 4);
  const int people = analysis.people();
  if (const int step =
          people > 1 ? stepper(ui, "people/person", row, N_("Previous person"), N_("Next person"))
                     : 0;
      step != 0)
    focus = {focus.model, (focus.person + people + step) % people};
  value_box(
      ui, "people/name", row.cut_right(std::min(row.width(), 200.F)),
      {.name = std::string(tr("Person")), .value = analysis.choices->people[focus.person].name},
      [&focus, choices = analysis.choices](std::string_view typed) {
        const auto& all = choices->people;
        auto found = std::ranges::find(all, trimmed(typed), &Person::name);
        if (found == all.end())
          found = std::ranges::find_if(
              all, [&](const Person& each) { return each.name.starts_with(trimmed(typed)); });
        if (found == all.end()) throw InputError(tr("Nobody is named {}.", quoted_input(typed)));
        focus = {focus.model, static_cast<int>(found - all.begin())};
      });
  const int trials = static_cast<int>(analysis.choices->people[focus.person].trials.size());
  const int shown = trials_shown(column.width());
  const int pages = (trials + shown - 1) / shown;
  focus.first_trial = std::min(focus.first_trial / shown, pages - 1) * shown;
  Description words = describe_person(analysis, focus.person, focus.model);
  note(ui, column, words.summary, 8);
  chart(
      ui, column.cut_top(pages > 1 ? 250 : 300, 2), [&] { return words; },
      [&](Rect area) { draw_person(ui.canvas, area, analysis, focus); });
  if (pages == 1) return;
  Rect foot = column.cut_top(control_height());
  const int first = focus.first_trial;
  focus.first_trial =
      (first / shown + pages +
       stepper(ui, "people/trials", foot, N_("Earlier trials"), N_("Later trials"))) %
      pages * shown;
  ui.canvas.text(foot,
                 tr("Trials {} to {} of {}", with_commas(first + 1),
                    with_commas(std::min(first + shown, trials)), with_commas(trials)),
                 kControlFont, ui.palette().muted, Align::kRight);
}

void spreads_card(Ui& ui, const Analysis& analysis, Focus& focus, Rect& column) {
  Rect header = column.cut_top(control_height(), 4);
  model_menu(ui, "people/parameters", header, analysis.method, focus);
  lead_heading(ui, header, N_("People's parameters"));
  chart(
      ui, column.cut_top(spreads_height(analysis, focus.model)),
      [&] { return describe_parameters(analysis); },
      [&](Rect area) { draw_spreads(ui.canvas, area, analysis, focus); });
  note(ui, column,
       N_("A bar counts people. Grey ones are on a bound, and the arrow is the one person."), 0);
}

void staying_card(Ui& ui, const Analysis& analysis, Rect& column) {
  Rect header = column.cut_top(control_height(), 2);
  lead_heading(ui, header, N_("Staying with an arm"));
  note(ui, column, N_("A model that plays as people do lies in their grey band, a 95% interval."));
  chart(
      ui, column.cut_top(staying_height(analysis)), [&] { return describe_staying(analysis); },
      [&](Rect area) { draw_staying(ui.canvas, area, analysis); });
}

void recovery_card(Ui& ui, LiveAnalysis& work, Rect& column) {
  const Analysis& analysis = work.analysis();
  Rect header = column.cut_top(control_height(), 2);
  lead_heading(ui, header, N_("Can this design tell the models apart?"));
  if (analysis.recoveries.empty()) {
    note(ui, column,
         N_("Each model plays these people's task with the parameters fitted to them, and then "
            "every model is "
            "fitted to what it did. A model that is not found again here could not be found in "
            "people either."),
         8);
    Rect row = column.cut_top(control_height());
    if (analysis.has_recovery()) {
      progress_row(ui, row, work);
    } else if (button(ui, "people/recovery", row.cut_left(150),
                      {.label = N_("Check recovery"), .on = true})
                   .clicked) {
      work.check_recovery();
    }
    return;
  }
  Description words = describe_confusion(analysis);
  column.cut_top(ui.canvas.paragraph(column, words.summary, kStrong, ui.palette().ink), 4);
  Rect area = column.cut_top(recovery_height(analysis), 4);
  const bool abreast = area.width() > 720;
  chart(
      ui, abreast ? area.cut_left(0.55F * area.width(), 20) : area, [&] { return words; },
      [&](Rect own) { draw_confusion(ui.canvas, own, analysis); });
  chart(
      ui, abreast ? area : column.cut_top(recovery_height(analysis)),
      [&] { return describe_recovered(analysis); },
      [&](Rect own) { draw_recovered(ui.canvas, own, analysis); });
}

}  // namespace

float people_page(Ui& ui, PeopleScene& scene, Rect page) {
  constexpr float kShare = 0.6F;
  LiveAnalysis& work = scene.work();
  const Analysis& analysis = work.analysis();
  page.top = kGap + growing_card(ui, "people/source", page,
                                 [&](Rect& column) { source_card(ui, scene, column); });
  const Fill ranking = [&](Rect& column) { ranking_card(ui, scene, column); };
  if (!analysis.ranking) return growing_card(ui, "people/waiting", page, ranking);
  pair_of_cards(ui, page, "people/models", kShare, ranking,
                [&](Rect& column) { best_choices_card(ui, analysis, scene.focus.model, column); });
  pair_of_cards(
      ui, page, "people/each", kShare,
      [&](Rect& column) { person_card(ui, analysis, scene.focus, column); },
      [&](Rect& column) { spreads_card(ui, analysis, scene.focus, column); });
  pair_of_cards(
      ui, page, "people/checks", 0.35F, [&](Rect& column) { staying_card(ui, analysis, column); },
      [&](Rect& column) { recovery_card(ui, work, column); });
  return page.top - kGap;
}

}  // namespace lslab::choices
