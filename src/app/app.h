// All that the page shows and does, with no drawing in it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "app/classroom/ranking.h"
#include "app/guide.h"
#include "app/playback.h"
#include "app/research/research.h"
#include "app/result_store.h"
#include "app/session.h"
#include "app/undo_history.h"
#include "experiment/challenge.h"
#include "report/learning_chart.h"

namespace lslab {

struct ShareChoices {
  bool moment = false;
  bool digest = false;  // once the result is in
  Pairs framing;
};

// What the editor of formulas has open.
struct Editor {
  std::optional<int> agent;    // or kLabsFormula
  std::string original_title;  // of what it was made from, if that is known
  Values original;
  std::map<std::string, double> spare;  // parameters that no formula uses just now
  int openings = 0;  // how often the user has asked for it, which is when it takes the focus
};

class App {
 public:
  using CreateScene = std::function<std::shared_ptr<Scene>(const Lab&)>;

  App(int workers, CreateScene create_scene);

  // Each of these restarts the experiment, or throws an InputError and changes nothing.
  void open(std::string_view link);
  void open(const Pairs& pairs);
  void go_to(const Pairs& pairs);  // takes its `reading` too
  void visit(
      std::string_view link);  // the same, but to where the user was, if they have been there
  void open_file(std::string_view json);     // keeps the language
  void set_up(std::string_view link);        // afresh, even if it is the present one
  void choose_preset(const Preset* preset);  // none for the defaults
  void set(std::string_view key, std::string_view text);
  void set_kind(int agent, const AgentInfo& kind);
  void add_agent(const AgentInfo& kind);
  void remove_agent(int agent);
  // Opens an agent's formula, or `kLabsFormula`, in the editor. For one of our agents, that is a
  // typed copy which joins it.
  void open_editor(int agent);
  void close_editor() { here().editor.agent.reset(); }
  // These change the formula in the editor. The first throws a FormulaError with its place.
  void type_formula(const Setting& setting, std::string_view text);
  void use_idea(const Idea& idea);
  // The name becomes a parameter when a formula next uses it.
  void offer_parameter(const std::string& name) { here().editor.spare.try_emplace(name, 1.0); }
  // None where a lesson or a lock keeps it shut.
  [[nodiscard]] const Editor* editor() const;
  [[nodiscard]] const Values& edited_values() const;

  // Makes the present experiment a challenge, or with no keys ends it. Throws an InputError.
  void set_challenge(const Pairs& pairs);
  // Puts the challenge's task back round the present answer.
  void return_to_task();
  void sign_answer(const std::string& name);  // throws an InputError
  [[nodiscard]] const std::optional<Challenge>& challenge() const { return here().challenge; }
  // The run of the present answer. None without one, or while the page's own runs are under way.
  Session* scoring();
  // Throws an InputError.
  void rank(std::span<const std::string> links, std::optional<double> seed);

  // Shows a user's data in the lab that takes it.
  void import_data(std::string_view bytes);
  // Makes what has been dragged part of the experiment.
  void keep_sandbox();
  void undo_sandbox() const { playback()->set_sandbox({}); }

  // Makes one of the research's experiments the page's own.
  void adopt(const Experiment& experiment, PageView view);

  void set_view(PageView view);
  // Of the sweep or tuning in view. Throws an InputError and changes nothing.
  void set_axes(const std::vector<std::string>& over);

  // Whatever has changed since the last call becomes one step for Undo.
  void note_step() { history_.note(snapshot()); }
  [[nodiscard]] const UndoHistory& history() const { return history_; }
  void undo();
  void redo();
  // For a reload: the labs that have been visited, and the way to bring one back unseen.
  [[nodiscard]] std::vector<Snapshot> snapshots() const;
  void remember(const Snapshot& snapshot);  // throws an InputError
  // The link's keys with the place on the stage, and the user's own work.
  [[nodiscard]] std::string file() const;

  // Zooms the curves so that two periods lie at two pixels of their axis.
  void pinch(const Axis& axis, Interval periods, Interval pixels);
  void set_title(const std::string& title);  // throws an InputError
  // Pins the finished result, to be drawn behind the next ones, or unpins it.
  void toggle_pin();

  // Throws an InputError.
  void start_guide(std::string_view show, const std::string& control);
  void end_guide() { guide_.reset(); }
  void start_over() const;
  // None in a lab other than the step's.
  [[nodiscard]] const Guide* guide() const {
    return guide_ && guide_->lab == experiment().lab ? &*guide_ : nullptr;
  }
  // From now on the stage plays only when it is asked to.
  void hold_still();

  void set_time(double seconds);
  // Moves the scene on, if it is in view. Returns whether another frame is needed.
  bool update(double seconds, const HasTime& has_time);

  // The workers' side. What is in view goes first; a batch and a picture take turns.
  std::optional<WorkOrder> next_order();
  [[nodiscard]] bool wants(const WorkOrder& order);
  void accept(const WorkOrder& order, std::string_view bytes);
  void give_up(const WorkOrder& order);  // its worker has failed

  [[nodiscard]] const Experiment& experiment() const { return session.experiment(); }
  // For the address bar: the experiment and its view keys, except those that change by the second.
  [[nodiscard]] std::string link() const;

  [[nodiscard]] std::string link_out_of_frame() const;
  [[nodiscard]] ViewKeys keys() const;
  [[nodiscard]] ViewKeys keys_now() const;  // with those too
  [[nodiscard]] Moment moment() const;
  [[nodiscard]] std::string share_link(const ShareChoices& choices) const;
  [[nodiscard]] const Framing& framing() const { return here().framing; }
  [[nodiscard]] const std::optional<Receipt>& receipt() const { return receipt_; }
  [[nodiscard]] Research& research() { return *here().research; }
  [[nodiscard]] Session* pinned() { return here().pinned ? &*here().pinned : nullptr; }
  // Whether the batch's numbers are those on the screen, so that its digest vouches for them.
  [[nodiscard]] bool shows_batch() const;
  // What the present view waits for.
  [[nodiscard]] LongWork& main_work();
  [[nodiscard]] bool sandboxed() const;
  // Whether it is still just its preset, or the defaults, with or without typed agents.
  [[nodiscard]] bool is_unedited() const;
  // Where the user left a lab, or its defaults.
  [[nodiscard]] std::string link_to(const Lab& lab) const;

  [[nodiscard]] Scene& scene() const { return *here().scene; }
  // None in a lab that plays no runs.
  [[nodiscard]] Playback* playback() const { return scene().playback(); }

  ResultStore results;
  Session session;
  LearningView learning_view;
  std::optional<Ranking> ranking;
  Reading reading;

 private:
  // A lab keeps its scene while another is shown, so that a game or a user's data is not lost.
  struct Visit {
    std::shared_ptr<Scene> scene;
    std::unique_ptr<Research> research;
    std::optional<Session> pinned;
    Framing framing;
    Editor editor;
    std::optional<Challenge> challenge;
    std::string student;
    std::string link;  // of the experiment that the scene has, if the user has seen it
    Snapshot left;
    std::optional<Session> unfinished;  // as it was left
  };

  // How many seconds of work start without asking. A link comes from somebody else.
  static constexpr double kUnaskedSecondsForLinks = 5;
  static constexpr double kUnaskedSecondsForEdits = 30;

  Visit& visit_to(const Lab& lab);
  Visit& here() { return visits_.at(experiment().lab); }
  [[nodiscard]] const Visit& here() const { return visits_.at(experiment().lab); }
  [[nodiscard]] bool is_barred(const Experiment& next) const;

  void load(const Experiment& experiment, double unasked_seconds);
  void edit(const Experiment& experiment);

  // Those of the changes that can stay in the next experiment, since it does not overrule them.
  [[nodiscard]] Sandbox sandbox_for(const Experiment& next, Sandbox sandbox) const;
  void edit(const Experiment& experiment, Sandbox sandbox);
  [[nodiscard]] std::string link_with(const ViewKeys& keys) const;
  [[nodiscard]] Snapshot snapshot() const;
  void edit_typed(const Values& values);
  [[nodiscard]] Experiment with_own_formulas(Experiment next);
  void restore(const Snapshot& snapshot);
  void restore_own(const Lab& lab, const OwnWork& own);
  std::vector<Work*> work();
  Work* owner_of(const WorkOrder& order);

  Computing computing_;
  CreateScene create_scene_;
  std::map<const Lab*, Visit> visits_;
  std::optional<Receipt> receipt_;
  std::optional<Guide> guide_;
  std::optional<Session> scoring_;
  Framing lesson_framing_;  // which outlasts the links of its steps
  UndoHistory history_;
  int guides_ = 0;
  bool still_ = false;
  bool pictures_turn_ = true;
};

}  // namespace lslab
