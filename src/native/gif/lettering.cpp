// A glyph is strokes, parted by spaces. A stroke is points, each two hexadecimal digits for x and
// y. A point after "~" pulls a curve towards it, as in TrueType.
#include "native/gif/lettering.hpp"

#include <algorithm>
#include <map>

#include "core/unicode.hpp"

namespace gridstep {
namespace {

constexpr char32_t first_syllable = 0xAC00;
constexpr char32_t last_syllable = 0xD7A3;

/// Capitals reach from y = 0 to 9, and small letters from 3.
const std::map<char32_t, std::string_view>& latin_glyphs() {
  // clang-format off
  static const std::map<char32_t, std::string_view> glyphs{
      {'a', "6369 66~63~03~09~6966"}, {'b', "0009 06~03~63~69~0906"}, {'c', "64~53~03~09~5968"},
      {'d', "6069 66~63~03~09~6966"}, {'e', "0666~63~03~09~5968"}, {'f', "40~101219 0343"},
      {'g', "6369~6c~1c0b 66~63~03~09~6966"}, {'h', "0009 06~03~636669"}, {'i', "0309 00"},
      {'j', "232a~2c0c 20"}, {'k', "0009 530659"}, {'l', "0009"},
      {'m', "0309 05~03~535559 55~53~a3a5a9"}, {'n', "0309 06~03~636669"},
      {'o', "06~03~63~69~0906"}, {'p', "030c 06~03~63~69~0906"}, {'q', "636c 66~63~03~09~6966"},
      {'r', "0309 06~0343"}, {'s', "54~43~03~06~56~59~1908"}, {'t', "1117~1949 0343"},
      {'u', "0306~09~6966 6369"}, {'v', "033963"}, {'w', "03295389a3"}, {'x', "0369 6309"},
      {'y', "0339 632b~1c0c"}, {'z', "03630969"},
      {'A', "094089 2666"}, {'B', "0400 090030~60~643404 34~74~793909"}, {'C', "71~60~00~09~6978"},
      {'D', "090030~70~793909"}, {'E', "60000969 0454"}, {'F', "600009 0454"},
      {'G', "71~60~00~09~797545"}, {'H', "0009 7079 0474"}, {'I', "0009"}, {'J', "5066~59~0907"},
      {'K', "0009 600569"}, {'L', "000969"}, {'M', "0900479099"}, {'N', "09007970"},
      {'O', "04~00~80~89~0904"}, {'P', "090030~60~653505"}, {'Q', "04~00~80~89~0904 578a"},
      {'R', "090030~60~653505 3569"}, {'S', "61~50~00~04~65~69~1908"}, {'T', "0080 4049"},
      {'U', "0006~09~797670"}, {'V', "004980"}, {'W', "00396199c0"}, {'X', "0079 7009"},
      {'Y', "004580 4549"}, {'Z', "00700979"},
      {'0', "0405~09~696564~60~0004"}, {'1', "023039"}, {'2', "02~00~60~640969"},
      {'3', "01~10~60~6424~64~69~1908"}, {'4', "59500777"}, {'5', "601004~23~63~69~1908"},
      {'6', "50~0005~09~69~63~1305"}, {'7', "006029"}, {'8', "34~04~00~60~6434~04~09~69~6434"},
      {'9', "19~6964~60~00~06~5664"},
      {'.', "09"}, {',', "190b"}, {':', "04 09"}, {'(', "20~052b"}, {')', "00~250b"},
      {'-', "0646"}, {'/', "400a"}, {'?', "01~10~50~54~2426 29"}, {U'…', "09 39 69"},
      {U'×', "0358 5308"}};
  // clang-format on
  return glyphs;
}

/// The parts of a Hangul syllable fill a box from 0 to 8.
std::string_view consonant_glyph(char letter) {
  constexpr std::string_view letters = "gndrmbsojcktph";
  constexpr std::array glyphs{"008088",
                              "000888",
                              "80000888",
                              "008084040888",
                              "0080880800",
                              "00088880 0484",
                              "40~4508 43~5688",
                              "04~00~80~88~0804",
                              "0080 40~4508 43~5688",
                              "3050 0282 42~4608 45~5788",
                              "008088 0484",
                              "80000888 0484",
                              "0080 0888 2028 6068",
                              "3050 0282 16~14~74~78~1816"};
  return glyphs.at(letters.find(letter));
}

struct Vowel {
  std::string_view upright;
  std::string_view flat;
};

// These three are in Unicode's order.
constexpr std::array<std::string_view, 19> initials{"g", "gg", "n", "d",  "dd", "r", "m",
                                                    "b", "bb", "s", "ss", "o",  "j", "jj",
                                                    "c", "k",  "t", "p",  "h"};
constexpr std::array<std::string_view, 28> finals{
    "",   "g",  "gg", "gs", "n",  "nj", "nh", "d", "r", "rg", "rm", "rb", "rs", "rt",
    "rp", "rh", "m",  "b",  "bs", "s",  "ss", "o", "j", "c",  "k",  "t",  "p",  "h"};
constexpr auto vowels = [] {
  constexpr std::string_view a = "4048 4484";
  constexpr std::string_view ae = "2028 8088 2484";
  constexpr std::string_view eo = "6068 0464";
  constexpr std::string_view e = "4048 8088 0444";
  constexpr std::string_view i = "5058";
  constexpr std::string_view o = "0888 4248";
  constexpr std::string_view u = "0383 4348";
  constexpr std::string_view eu = "0585";
  return std::to_array<Vowel>({{a, ""},
                               {ae, ""},
                               {"4048 4383 4686", ""},
                               {"2028 8088 2383 2686", ""},
                               {eo, ""},
                               {e, ""},
                               {"6068 0363 0666", ""},
                               {"4048 8088 0343 0646", ""},
                               {"", o},
                               {a, o},
                               {ae, o},
                               {i, o},
                               {"", "0888 2228 6268"},
                               {"", u},
                               {eo, u},
                               {e, u},
                               {i, u},
                               {"", "0383 2328 6368"},
                               {"", eu},
                               {i, eu},
                               {i, ""}});
}();

struct Knot {
  Point at;
  bool pulls;
};

std::vector<Point> smoothed(const std::vector<Knot>& knots) {
  constexpr int pieces = 5;
  std::vector<Point> points;
  for (std::size_t at = 0; at < knots.size(); ++at) {
    if (!knots[at].pulls) {
      points.push_back(knots[at].at);
      continue;
    }
    const Point from = points.back();
    const Point pull = knots[at].at;
    const Point to = between(pull, knots.at(at + 1).at, knots.at(at + 1).pulls ? 0.5 : 1);
    for (int piece = 1; piece <= pieces; ++piece) {
      const double share = 1.0 * piece / pieces;
      points.push_back(between(between(from, pull, share), between(pull, to, share), share));
    }
  }
  return points;
}

/// Gives the glyph's right edge.
double add_glyph(Lettering& text, std::string_view glyph, Point corner, Point unit) {
  const auto value = [](char digit) { return is_digit(digit) ? digit - '0' : digit - 'a' + 10; };
  double right = corner.x;
  for (std::vector<Knot> knots; !glyph.empty();) {
    const bool pulls = glyph[0] == '~';
    glyph.remove_prefix(pulls ? 1 : 0);
    knots.push_back({corner + Point{value(glyph[0]) * unit.x, value(glyph[1]) * unit.y}, pulls});
    right = std::max(right, knots.back().at.x);
    glyph.remove_prefix(2);
    if (!glyph.empty() && glyph[0] != ' ') continue;
    text.strokes.push_back({smoothed(std::exchange(knots, {})), 0.046});
    glyph.remove_prefix(glyph.empty() ? 0 : 1);
  }
  return right;
}

void add_syllable(Lettering& text, std::size_t index) {
  constexpr Point size{0.8, 0.88};
  const auto part = [&](std::string_view glyph, Point low, Point high) {
    add_glyph(text, glyph, {text.width + low.x * size.x, (low.y - 0.5) * size.y},
              {(high.x - low.x) * size.x / 8, (high.y - low.y) * size.y / 8});
  };
  const auto consonants = [&](std::string_view letters, Point low, Point high) {
    const double middle = (low.x + high.x) / 2;
    if (letters.size() == 1) part(consonant_glyph(letters[0]), low, high);
    if (letters.size() < 2) return;
    part(consonant_glyph(letters[0]), low, {middle - 0.08, high.y});
    part(consonant_glyph(letters[1]), {middle + 0.08, low.y}, high);
  };
  const std::string_view initial = initials.at(index / finals.size() / vowels.size());
  const auto [upright, flat] = vowels.at(index / finals.size() % vowels.size());
  const std::string_view last = finals.at(index % finals.size());
  const double body = last.empty() ? 1 : 0.56;
  if (flat.empty()) consonants(initial, {0, 0.1 * body}, {0.52, 0.84 * body});
  if (!flat.empty()) {
    const double right = upright.empty() ? 1 : 0.66;
    consonants(initial, {0.14 * right, 0}, {0.86 * right, 0.52 * body});
    part(flat, {0, 0.56 * body}, {right, 0.96 * body});
  }
  part(upright, {0.64, 0}, {1, body});
  consonants(last, {0.16, 0.69}, {0.86, 1});
  text.width += size.x + 0.19;
}

}  // namespace

Lettering lettering(std::string_view text) {
  constexpr double gap = 0.19;
  Lettering result{{}, gap / 2};
  for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
    const char32_t code = first_character(text).code;
    if (code == ' ') {
      result.width += 0.26;
    } else if (code >= first_syllable && code <= last_syllable) {
      add_syllable(result, code - first_syllable);
    } else {
      const bool is_known = latin_glyphs().contains(code);

      result.width = gap + add_glyph(result, latin_glyphs().at(is_known ? code : '?'),
                                     {result.width, -0.33}, {0.062, 0.074});
    }
  }
  result.width -= gap / 2;
  return result;
}

}  // namespace gridstep
