#include "labs/causal/engine/ratings.h"

#include <set>

#include "core/file.h"
#include "core/question.h"
#include "labs/causal/engine/table_block.h"
#include "support.h"

namespace lslab {
namespace {

// Some of the designs at random would pass for ratings of prevention.
Ratings read_ratings(const std::string& text, std::vector<std::string> answers = {}) {
  if (text.starts_with("a,b,c,d,rating\n")) answers.emplace_back("generative=*");
  return read_ratings(DataFiles(text, answers));
}

template <class T>
T one_of(Random& random, std::initializer_list<T> options) {
  return options.begin()[below(random, options.size())];
}

// As one of many spreadsheets, or people, might write it.
std::string saved_somehow(const std::vector<Study>& studies, Random& random) {
  const char separator = one_of(random, {',', ';', '\t'});
  const bool decimal_comma = below(random, 2) == 0;
  const bool quoted = below(random, 2) == 0 || (decimal_comma && separator == ',');
  const std::string end = one_of(random, {"\n", "\r\n", "\r"});
  const std::string empty_row =
      one_of(random, {end, std::string(3, separator) + end, std::string()});
  std::array order{0, 1, 2, 3, 4, 5, 6};
  for (int i = 1; i < 7; ++i) std::swap(order.at(i), order.at(random.below(i + 1)));

  std::string text = one_of<std::string>(random, {"", "\xef\xbb\xbf"}) +
                     one_of<std::string>(random, {"", "Ratings; a, b and c" + end}) + empty_row;
  const auto write = [&](const std::array<std::string, 7>& cells) {
    for (const int column : order)
      text += (quoted ? '"' + cells.at(column) + '"' : " " + cells.at(column)) + separator;
    text += end + empty_row;
  };
  write({"A", "b", " c", "D ", "RATING", "Study", "notes"});
  for (const Study& study : studies) {
    for (std::size_t row = 0; row < study.ratings.size(); ++row) {
      const auto [a, b, c, d] = study.tables[row];
      std::string rating = to_text(study.ratings[row]);
      if (decimal_comma) std::ranges::replace(rating, '.', ',');
      write({to_text(a), to_text(b), to_text(c), to_text(d), rating, study.name,
             quoted ? "a \"\"long\"\"\nnote" : ""});
    }
  }
  return text;
}

std::string why_not(const std::string& rows) {
  return refusal([&] { read_ratings(rows); });
}

using Texts = std::vector<std::string>;

// The answers on offer, or none if the file is read.
Texts offered(const std::string& text, const Texts& answers = {}) {
  Texts all;
  try {
    read_ratings(text, answers);
  } catch (const Question& question) {
    for (const auto& choice : question.choices) all.push_back(choice.answer);
  }
  return all;
}

std::vector<int> left_out(const Ratings& ratings, LeftOut reason) {
  return ratings.reading.left_out.at(static_cast<std::size_t>(reason));
}

// A line for each of six tables, each after its own label.
std::string pilot(const Texts& labels = {"1", "2", "3", "4", "5", "6"}) {
  constexpr std::array kRows{"8,2,1,4,70", "4,4,4,4,35", "2,6,0,8,30",
                             "6,2,6,2,45", "7,1,2,6,80", "1,7,5,3,10"};
  std::string text;
  for (std::size_t i = 0; i < kRows.size(); ++i)
    text += fmt::format("{},{}\n", labels[i % labels.size()], kRows.at(i));
  return text;
}

std::string under_header(const std::string& rows) { return "item,a,b,c,d,rating\n" + rows; }

std::vector<Study> pilot_study() { return read_ratings(under_header(pilot())).studies; }

using Numbers = std::array<double, 5>;

// Different tables, of small counts as experiments have.
std::vector<Numbers> random_design(Random& random) {
  std::vector<Numbers> rows;
  std::set<std::array<int, 4>> seen;
  for (const int count = 3 + below(random, 12); std::ssize(rows) < count;) {
    const int a = below(random, 9);
    const int c = below(random, 9);
    if (seen.insert({a, c}).second)
      rows.push_back({1.0 * a, 8.0 - a, 1.0 * c, 8.0 - c, 1.0 * below(random, 101)});
  }
  return rows;
}

std::string as_lines(const std::vector<Numbers>& rows) {
  std::string text = "a,b,c,d,rating\n";
  for (const auto [a, b, c, d, rating] : rows)
    text += fmt::format("{},{},{},{},{}\n", a, b, c, d, rating);
  return text;
}

}  // namespace

TEST_CASE("ratings read the same however they were saved") {
  Random random(1);
  const auto studies = published_ratings();
  for (int trial = 0; trial < 200; ++trial) {
    const std::string text = saved_somehow(studies, random);
    CAPTURE(text);
    REQUIRE(read_ratings(text).studies == studies);
  }
  CHECK(read_ratings("a  b c d rating\n１ 2  3 4 −5\n# the end").studies.front() ==
        Study{{"All rows", {{1, 2, 3, 4}}, {-5}, 0, Direction::kBoth}});
  CHECK(
      read_ratings("study,a,b,c,d,rating\nOne\u00a0x,1,2,3,4,5\nONE x.,1,2,3,4,6").studies.size() ==
      1);
}

TEST_CASE("a mark that may group thousands is a decimal only where the file says so") {
  const auto first_count = [](const std::string& rows) {
    return read_ratings("a;b;c;d;rating\n" + rows).studies.front().tables[0].a;
  };
  CHECK(first_count("1,250;1;1;1;0,5") == 1.25);
  CHECK(first_count("1.250;1;1;1;0.5") == 1.25);
  CHECK(first_count("1;1;1;1;68,125") == 1);
  for (const std::string rows :
       {"1,250;1;1;1;5", "1.250;1;1;1;5", "1.250;1;1;1;0,5", "1,250;1;1;1;0.5"}) {
    CHECK(refusal([&] { first_count(rows); }).c_str() == doctest::Contains("may group thousands"));
  }
}

TEST_CASE("bad ratings are refused with the row, the column and the cause") {
  const std::string top = "Title\n\nstudy,a,b,c,d,rating\nx,1,2,3,4,5\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, const char*>>{
           {top + "x,1,2,three,4,5", R"(Row 5, column c: "three" is not a plain number.)"},
           {top + "x,1,-2,3,4,5", R"(Row 5, column b: "-2" is negative)"},
           {top + "x,,2,3,4,5\nx,1,,3,4,5", "column a: the cell is empty. Row 6, column b"},
           {top + "x,1,2,3,4,high", "Row 5, column rating"},
           {top + "x,1,2,3,5,50%",
            "Row 5, column rating: some ratings of this study have a per cent"},
           {top + "study,b,a,c,d,rating\nx,1,2,3,4,5", "Row 5 is a second header"},
           {top + "#lslab study=y", "names no column"},
           {top + "#lslab skip=50", "names no row"},
           {top + "#lslab group=a", "is not an answer"},
           {top + "x,1,2,3,4,1e300", "past the limit"},
           {top + "x,1,2,3", "Row 5, column d: the cell is empty."},
           {top + ",1,2,3,4,5", "Row 5, column study: the cell is empty"},
           {top + "x,1,2,3,4,5,5", "Row 5, column 7: the header has only 6 columns"},
           {"<svg>\n<text>a b c 1 2 3 4 5</text></svg>", "This is an SVG picture"},
           {"10:02 Ann: a rating, b or c?\n10:03 Bo: LSR1-ABCD", "holds class codes"},
           {"10:02 Ann: hello\n10:03 Bo: hello", "There is no header row"},
           {R"({"a": 1})", "This is JSON"},
           {",Yes,No\nYes,8,2\nNo,1,4", "table=8,2,1,4"},
           {top + "\"x,1,2,3,4,5", "Row 5 opens a quotation mark"},
           {"a,b,c,d,score\n1,2,3,4,5", "The header in row 1 has no column rating."},
           {"a,b,c,d,rating,A\n1,2,3,4,5,6", "column a: two columns have this name"},
           {"1,2,3,4,5", "There is no header row"},
           {"a,b,c,d,rating\n\n", "There are no ratings"},
           {"\xff\xfe", "UTF-8"},
           {std::string(kLargestFile + 1, ' '), "10 MB"}}) {
    CHECK(why_not(text).c_str() == doctest::Contains(message));
  }
}

TEST_CASE("an unlabelled row of totals or means is never fitted unasked, above or below") {
  Random random(1);
  int needless_questions = 0;
  constexpr int kTrials = 1000;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<Numbers> rows = random_design(random);
    const std::string clean = as_lines(rows);
    needless_questions += offered(clean).empty() ? 0 : 1;
    const auto expected = read_ratings(clean, Texts{"keep=*"}).studies;
    REQUIRE(expected.front().tables.size() == rows.size());

    Numbers summary{};
    for (const Numbers& row : rows)
      std::ranges::transform(summary, row, summary.begin(), std::plus{});
    const int first_mean = one_of(random, {0, 4, 5});
    const double scale = one_of(random, {1.0, 10.0, 100.0});
    for (double& x : std::span(summary).subspan(first_mean))
      x = std::round(x / static_cast<double>(rows.size()) * scale) / scale;
    const bool above = below(random, 4) == 0;
    rows.insert(above ? rows.begin() : rows.end(), summary);
    const std::string text = as_lines(rows);
    CAPTURE(text);
    Texts answers{"keep=*"};
    const std::string skip = fmt::format("skip={}", above ? 2 : rows.size() + 1);
    if (std::ranges::count(offered(text), skip) > 0) answers.push_back(skip);
    REQUIRE(read_ratings(text, answers).studies == expected);
    if (first_mean > 0) CHECK(answers.size() == 1);
  }
  CHECK(needless_questions < kTrials / 100);
}

TEST_CASE("subtotals, a grand total and the rest of a footer") {
  const Ratings blocks =
      read_ratings("study,a,b,c,d,rating\n" + pilot({"x"}) + ",28,22,18,27,270\n" + pilot({"y"}) +
                   "y,28,22,18,27,45\nAll,56,44,36,54,\n");
  CHECK(left_out(blocks, LeftOut::kSummary) == std::vector{8, 15, 16});
  CHECK(blocks.reading.rows_used == 12);

  const std::string footer =
      under_header(pilot() + "M,4.67,3.67,3,4.5,45\nSD,2.8,2.4,2.4,2.2,26\n");
  CHECK(offered(footer) == Texts{"skip=9", "keep=9"});
  CHECK(read_ratings(footer, Texts{"skip=9"}).studies == pilot_study());
  CHECK(read_ratings(footer, Texts{"keep=8", "keep=9"}).reading.rows_used == 8);
  CHECK(offered(under_header(pilot() + "Median,5,3,3,4,40")) == Texts{"skip=8", "keep=8"});
  // A total from before the last row was changed.
  CHECK(offered(under_header(pilot() + "7,29,21,18,27,275")) == Texts{"skip=8", "keep=8"});
  CHECK(read_ratings(under_header(pilot({"sum", "mean", "total", "x", "y", "z"}))).studies ==
        pilot_study());
}

TEST_CASE("a column that groups the rows is asked about, and one that does not is only named") {
  const std::string two = under_header(pilot({"x"}) + pilot({"y"}));
  CHECK(offered(two) == Texts{"study=item", "ignore=item"});
  CHECK(read_ratings(two, Texts{"study=Item"}).studies.size() == 2);
  CHECK(read_ratings(two + "#lslab study=item,,,,,").studies.size() == 2);
  CHECK(read_ratings(two, Texts{"ignore=item"}).studies.front().rows() == 12);
  CHECK(offered(under_header(pilot({"", "", "", "reversed", "reversed", "reversed"}))).size() == 2);

  const std::string merged = under_header(pilot({"x", "", "", "y", "", ""}));
  CHECK(offered(merged) == Texts{"study=item", "ignore=item"});
  CHECK(offered(merged, {"study=item"}) == Texts{"fill=item", "blank=item"});
  CHECK(read_ratings(merged, Texts{"study=item", "fill=item"}).studies.at(1).rows() == 3);
  CHECK(read_ratings(merged, Texts{"study=item", "blank=item"}).studies.at(1).rows() == 4);

  for (const std::string& rows :
       {pilot() + pilot(), pilot({"same"}), pilot({"", "", "a note", "", "", ""})})
    CHECK(read_ratings(under_header(rows)).reading.ignored == Texts{"item"});
}

TEST_CASE("comments, breaks and missing answers") {
  CHECK(read_ratings(under_header(pilot({"#1", "#2", "#3", "#4", "#5", "#6"}))).studies ==
        pilot_study());
  const std::string mostly = under_header(pilot({"1", "2", "#3", "#4", "#5", "#6"}));
  CHECK(offered(mostly) == Texts{"keep=#", "skip=#"});
  CHECK(read_ratings(mostly, Texts{"keep=#"}).studies == pilot_study());
  CHECK(read_ratings(mostly, Texts{"skip=#"}).reading.rows_used == 2);

  CHECK(offered(under_header(pilot() + "Second study\n" + pilot())) == Texts{"skip=8"});
  const Ratings untidy =
      read_ratings("Title\n" + under_header(pilot() + "7,3,3,3,3,\n8,3,NA,3,3,5\n#9,x\nA note"));
  CHECK(untidy.studies == pilot_study());
  CHECK(left_out(untidy, LeftOut::kText) == std::vector{1, 12});
  CHECK(left_out(untidy, LeftOut::kMissing) == std::vector{9, 10});
  CHECK(left_out(untidy, LeftOut::kComment) == std::vector{11});

  const std::string coded = under_header(pilot() + "7,3,3,3,3,-99.0");
  CHECK(offered(coded) == Texts{"missing=-99", "missing=none"});
  CHECK(read_ratings(coded, Texts{"missing=-99"}).studies == pilot_study());
  CHECK(read_ratings(coded, Texts{"missing=none"}).reading.rows_used == 7);
  CHECK(offered(under_header(pilot() + "7,3,3,3,3,99")).empty());
}

TEST_CASE("a column that is not known by its name can be named") {
  const std::string text = "no,a,b,c,d,score\n" + pilot();
  CHECK(offered(text) == Texts{"rating=no", "rating=score"});
  CHECK(read_ratings(text, Texts{"rating=score"}).studies == pilot_study());
  const std::string unknown = "no,p,q,r,s,t\n" + pilot();
  CHECK(offered(unknown, {"a=p"}).at(1) == "b=q");
  CHECK(read_ratings(unknown, Texts{"a=p", "b=q", "c=r", "d=s", "rating=t"}).studies ==
        pilot_study());
  CHECK(offered("Rating (pre),a,b,c,d,Rating (post)\n" + pilot()).size() == 2);
  CHECK(read_ratings(",Ａ,Ｂ,cell c,N_00,Mean rating (0-100)\n" + pilot()).studies ==
        pilot_study());
}

TEST_CASE("a pasted block is one table, whichever way its labels run") {
  for (const std::string text :
       {"8\t2\r\n1\t4\r\n", "\tBloomed\tDid not\r\nFertiliser\t8\t2\r\nNone\t1\t4\r\n",
        "\t\tEffect\n\t\tyes\tno\nCause\tyes\t8\t2\n\tno\t1\t4\n",
        "\tE\tnot E\tTotal\nC\t8\t2\t10\nnot C\t1\t4\t5\nTotal\t9\t6\t15\n",
        "\tE\tnot E\tTotal\nC\t8\t2\t10\nnot C\t1\t4\t5\nTotal\t9\t6\t\n",
        "\t\tCause\n\t\tno\tyes\nEffect\tno\t4\t2\n\tyes\t1\t8\n", "\t0\t1\n0\t4\t1\n1\t2\t8\n",
        "\t結果なし\t結果あり\n原因あり\t２\t８\n原因なし\t４\t１\n",
        "\tCause\tNo cause\nEffect\t8\t1\nNo effect\t2\t4\n"}) {
    CAPTURE(text);
    CHECK(read_table_block(text).value_or(TableBlock{}).table == Table{8, 2, 1, 4});
  }
  for (const std::string text :
       {"a,b,c,d,rating\n1,1,1,4,5\n0,1,0,5,9", "1\t2\n3\t4\n5\t7", "3\t1\t7\n4\t5\t6"})
    CHECK_FALSE(read_table_block(text));
}

}  // namespace lslab
