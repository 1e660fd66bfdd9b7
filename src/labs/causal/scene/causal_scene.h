// The causal lab's three views, and what the user has brought to them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/scene.h"
#include "labs/causal/engine/causal_lab.h"
#include "labs/causal/engine/table_block.h"
#include "labs/causal/scene/participant.h"

namespace lslab {

class CausalScene final : public Scene {
 public:
  void open(const Experiment& experiment) override { show(experiment); }
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;
  [[nodiscard]] OwnWork own_work() const override;
  // Which study is plotted.
  [[nodiscard]] std::string detail() const override;
  void show_detail(std::string_view detail) override;
  void start_over(const Guide& guide) override;
  std::optional<std::vector<Export>> data_files(PageView view) override;
  Pairs import_data(std::string_view bytes, bool settings_locked) override;
  void restore(std::string_view name, const std::shared_ptr<const std::string>& text) override;

  [[nodiscard]] NamedNumbers named_numbers(int /*agent*/) const override {
    return {kCountNames, {table_.a, table_.b, table_.c, table_.d}};
  }

  void take_part(double seed);
  // In place of the published ones.
  void choose_own(bool own);

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const CausalModels& models() const { return models_; }
  [[nodiscard]] PageView view() const { return view_; }
  [[nodiscard]] bool has_own() const { return !own_.empty(); }
  [[nodiscard]] bool showing_own() const { return showing_own_; }
  [[nodiscard]] const std::vector<StudyFit>& studies() const {
    return showing_own_ ? own_ : published_;
  }
  // Of the user's own ratings, while they are shown.
  [[nodiscard]] const FileReading* reading() const { return showing_own_ ? &reading_ : nullptr; }
  // While the table is one that was pasted with labels.
  [[nodiscard]] const TableBlock* labelled_block() const {
    return pasted_.table == table_ && !(pasted_.cause + pasted_.effect).empty() ? &pasted_
                                                                                : nullptr;
  }

  // The plotted study's people, each fitted alone.
  const PeopleFit& people_fit();

  int study = 0;
  bool each_person = false;
  // A what-if for eq. 4 and 5, which leaves the table alone.
  std::optional<double> share_of_cause;
  std::optional<Participant> participant;

 private:
  void take_ratings(std::shared_ptr<const std::string> text);

  Table table_;
  CausalModels models_ = built_in_models();
  Values typed_;  // the formula and its parameters that `models_` were made from
  std::vector<StudyFit> published_ = fit_all(published_ratings());
  std::vector<StudyFit> own_;
  std::shared_ptr<const std::string> own_text_;
  FileReading reading_;
  std::optional<PeopleFit> people_fit_;
  const StudyFit* people_of_ = nullptr;
  TableBlock pasted_;
  bool showing_own_ = false;
  double participant_seed_ = 0;
  PageView view_ = kOneTable;
};

}  // namespace lslab
