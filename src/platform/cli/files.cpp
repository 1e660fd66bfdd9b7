#include "platform/cli/files.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <utility>

#include "core/file.h"
#include "core/text.h"
#include "experiment/experiment.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "platform/cli/draft.h"
#include "report/experiment_file.h"

namespace lslab {
namespace {

std::string failure(std::string_view verb, const std::string& path) {
  return fmt::format("Cannot {} {:?}: {}.", verb, path, std::generic_category().message(errno));
}

}  // namespace

std::ifstream open_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  file.peek();  // a folder opens, and fails only here
  if (file.fail()) throw InputError(failure("read", path));
  return file;
}

std::string read_file(const std::string& path, std::size_t largest) {
  std::ifstream file = open_file(path);
  if (std::filesystem::is_regular_file(path))
    check_file_size(std::min<std::uintmax_t>(std::filesystem::file_size(path), largest + 1),
                    largest);
  std::string text;
  std::string piece(1 << 16, '\0');
  while (file && text.size() <= largest) {  // a little more shows that a file is too large
    file.read(piece.data(), std::ssize(piece));
    text.append(piece, 0, file.gcount());
  }
  if (file.bad()) throw InputError(failure("read", path));
  return text;
}

void check_writable(const std::string& path) {
  const Draft draft(path);
  const bool protects = std::filesystem::exists(path) && access(path.c_str(), W_OK) != 0;
  if (protects || !std::ofstream(draft.path(), std::ios::app))
    throw InputError(failure("write", path));
}

void write_file(const std::string& path, std::string_view text) {
  const Draft draft(path);
  std::ofstream file(draft.path(), std::ios::binary);
  file << text;
  file.close();
  if (!file) throw std::runtime_error(failure("write", path));
  draft.publish();
}

void print(std::string_view text) {
  if ((std::cout << text).flush()) return;
  if (errno == EPIPE) std::_Exit(128 + SIGPIPE);  // as the signal does, where there is one
  throw std::system_error(errno, std::generic_category(), "Cannot write");
}

void show_progress(std::string_view text) {
  // Not isatty, to which Emscripten always says yes.
  struct stat file{};
  if (fstat(STDERR_FILENO, &file) == 0 && S_ISCHR(file.st_mode)) std::cerr << "\r\x1b[K" << text;
}

Pairs read_pairs(const std::vector<std::string>& arguments) {
  Pairs saved;
  Pairs typed;  // since the last file
  for (const std::string& argument : arguments) {
    if (lowercased(argument).ends_with(".json")) {
      std::ranges::move(std::exchange(typed, {}), std::back_inserter(saved));
      std::ranges::move(pairs_from_json(read_file(argument)), std::back_inserter(saved));
    } else {
      std::ranges::move(unless_bare_lesson(parse_pairs(argument)), std::back_inserter(typed));
    }
  }
  // A file's a1.alpha, which nobody sees, must not outrank an alpha that is typed after it.
  for (const Pair& pair : typed) {
    std::erase_if(saved, [&](const Pair& old) {
      return tidied(old).key != tidied(pair).key &&
             without_agent(tidied(old).key) == tidied(pair).key;
    });
  }
  std::ranges::move(typed, std::back_inserter(saved));
  return saved;
}

}  // namespace lslab
