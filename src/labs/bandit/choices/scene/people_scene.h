// The view of people's choices: an example, or what the user has brought.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "app/scene.h"
#include "labs/bandit/choices/pictures/charts.h"
#include "labs/bandit/choices/scene/live_analysis.h"

namespace lslab::choices {

class PeopleScene {
 public:
  // Its first typed agent is one of the models.
  void follow(const Experiment& experiment);
  // Throws an InputError, and changes nothing.
  void take(std::shared_ptr<const std::string> text);
  void choose(bool own, bool stickiness);

  // Nothing is computed until it is first asked for.
  LiveAnalysis& work();
  void hide();

  [[nodiscard]] const std::shared_ptr<const std::string>& own_text() const { return own_text_; }
  [[nodiscard]] bool showing_own() const { return showing_own_; }
  [[nodiscard]] bool stickiness() const { return stickiness_; }
  // Why the typed formula is not among the models, if it is not.
  [[nodiscard]] const std::string& formula_fault() const { return formula_fault_; }

  // As a word for a link. It ignores one that is not its own.
  [[nodiscard]] std::string detail() const;
  void show_detail(std::string_view detail);

  std::vector<Figure> figures();
  std::vector<Export> data_files();

  Focus focus;

 private:
  [[nodiscard]] std::size_t place() const { return (showing_own_ ? 2 : 0) + (stickiness_ ? 1 : 0); }

  std::shared_ptr<const std::string> own_text_;
  std::shared_ptr<const Choices> own_;
  bool showing_own_ = false;
  bool stickiness_ = true;
  bool wants_recovery_ = false;  // by a link, before there is work to ask it of
  Method method_{true};
  std::string link_ = "lab=bandit";
  std::string formula_fault_;
  // The example's and the user's, each without stickiness and with it.
  std::array<std::unique_ptr<LiveAnalysis>, 4> works_;
};

}  // namespace lslab::choices
