// What one lab shows beside the batch's curves, and what the user does there. Nothing in a scene
// reaches a result.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "app/guide.h"
#include "app/work.h"
#include "experiment/experiment.h"
#include "formula/expression.h"
#include "report/figures.h"

namespace lslab {

// Long work is spread over frames, and goes on while this says so.
using HasTime = std::function<bool()>;

struct Export {
  std::string file;  // its name, such as "curves.svg"
  std::string description;
  // Throws an InputError if the numbers are not all in yet. Valid until the app changes.
  std::function<std::string()> make;
  bool has_film = false;
};

// A figure as it moves.
struct Film {
  int frames = 0;
  double seconds_per_frame = 0;
  std::function<Figure(int frame)> frame;
};

// What a user has made that is nobody else's business, and so is in no link: a game, or ratings.
// Each piece has a name and a text, which only grows while the user goes on with it.
using OwnWork = std::map<std::string, std::shared_ptr<const std::string>>;

class Playback;

class Scene {
 public:
  virtual ~Scene() = default;

  // Another experiment: starts afresh.
  virtual void open(const Experiment& experiment) = 0;
  // An edit of this one: keeps its place, as far as it can. Its sandbox is then empty.
  virtual void show(const Experiment& experiment) = 0;
  // Returns whether there is more to do, so that another frame is needed.
  virtual bool update(double seconds, const HasTime& has_time) = 0;
  // Its charts in this view, for files.
  virtual std::vector<Figure> figures(const Batch& batch, PageView view) = 0;

  // Of the figure that `has_film`. Throws an InputError.
  virtual Film film() { return {}; }
  // Its own files of numbers, in place of the batch's. None if those are what it shows.
  virtual std::optional<std::vector<Export>> data_files(PageView /*view*/) { return std::nullopt; }
  // And any beside those.
  virtual std::vector<Export> more_files() { return {}; }
  // In a lab that has a layout of `data`. Returns the keys to set, or throws an InputError and
  // changes nothing.
  virtual Pairs import_data(std::string_view /*bytes*/, bool /*settings_locked*/) { return {}; }

  // Itself, if it plays runs.
  virtual Playback* playback() { return nullptr; }

  [[nodiscard]] virtual OwnWork own_work() const { return {}; }
  // Throws an InputError, and changes nothing, if the text makes no sense.
  virtual void restore(std::string_view /*name*/,
                       const std::shared_ptr<const std::string>& /*text*/) {}
  // What it shows beside the place on the stage, as a word for a link. It ignores one that it does
  // not know.
  [[nodiscard]] virtual std::string detail() const { return ""; }
  virtual void show_detail(std::string_view /*detail*/) {}
  // What the names in that agent's formulas stand for just now, as far as it shows that. In a lab
  // with no agents, they are those of its own formula.
  [[nodiscard]] virtual NamedNumbers named_numbers(int /*agent*/) const { return {}; }

  // The same, for a view that has no stage.
  [[nodiscard]] virtual std::string detail_in(PageView /*view*/) const { return ""; }
  // The user asks to do a lesson's step again.
  virtual void start_over(const Guide& /*guide*/) {}

  // A lesson's step has begun.
  virtual void follow(const Guide& /*guide*/) {}

  // Its own work for the workers, if it has any.
  virtual Work* picture_work() { return nullptr; }
  // What that view waits for, if it is a view of its own. Such work rests in any other.
  virtual LongWork* work_in(PageView /*view*/) { return nullptr; }
};

}  // namespace lslab
