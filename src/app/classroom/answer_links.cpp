#include "app/classroom/answer_links.h"

#include <algorithm>
#include <set>

#include "core/file.h"
#include "core/text.h"

namespace lslab {
namespace {

// The page writes none of these in a link, and chat programs and Markdown put them round one.
bool ends_link(unsigned char c) {
  return c <= ' ' || c > '~' ||
         std::string_view("\"'#<>|()[]*`").find(static_cast<char>(c)) != std::string_view::npos;
}

std::string link_at(std::string_view text) {
  std::string link = "#";
  for (std::size_t at = 1; at < text.size() && !ends_link(text[at]); ++at) {
    link += text[at];
    if (text.substr(at).starts_with("&amp;")) at += 4;  // copied out of HTML
  }
  // From the task on there is no comma, so one there starts the next cell.
  link.resize(std::min(link.find_first_of(",;", link.find("&task=")), link.size()));
  return link.substr(0, link.find_last_not_of(".,;:!?") + 1);
}

}  // namespace

std::vector<std::string> find_links(std::string_view text) {
  check_file_size(text.size());
  std::vector<std::string> links;
  std::set<std::string> seen;
  for (auto at = text.find("#v="); at != std::string_view::npos; at = text.find("#v=", at + 1)) {
    std::string link = link_at(text.substr(at));
    if (seen.insert(link).second) links.push_back(std::move(link));
    if (links.size() > kMostAnswers)
      throw InputError(
          tr("There are more than {} links, which is the limit.", with_commas(kMostAnswers)));
  }
  return links;
}

}  // namespace lslab
