// The page's workers load the same module as the page, and call only this.
#include <emscripten/bind.h>

#include "experiment/work_order.h"
#include "platform/embind_errors.h"

namespace lslab {
namespace {

using emscripten::val;

val copy_of(const std::string& bytes) {
  const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

val work(const WorkOrder& order) {
  return or_error([&] { return copy_of(carry_out(order)); });
}

// As a string it would be taken for UTF-8.
val input_of(const WorkOrder& order) { return copy_of(order.input); }
void set_input(WorkOrder& order, const val& bytes) { order.input = bytes.as<std::string>(); }

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
  emscripten::value_object<Chunk>("Chunk")
      .field("agent", &Chunk::agent)
      .field("firstRun", &Chunk::first_run)
      .field("runs", &Chunk::runs);
  emscripten::value_object<WorkOrder>("WorkOrder")
      .field("job", &WorkOrder::job)
      .field("link", &WorkOrder::link)
      .field("forPicture", &WorkOrder::for_picture)
      .field("chunk", &WorkOrder::chunk)
      .field("point", &WorkOrder::point)
      .field("input", &input_of, &set_input);
  emscripten::function("work(order)", &work);
}

}  // namespace lslab
