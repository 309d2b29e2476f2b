// A copy of a solution that tells what its variables hold.
//
// Its setting is: its fuel; how many items of an inner list it tells; how often a site may tell; a
// Role for each site; and a 0 or a 1 for each variable. Each site burns one unit of fuel. An entry
// of its log, on standard error, is the byte 1 and a line of JSON: the site, the sites reached
// since the last entry, and the variables that have changed since then, by their numbers.
//
// A value is a number, a truth, a letter, a list, an object of fields, or null. A map is an object
// whose one field, "{", lists its pairs. A local variable keeps the last value that it had.
#pragma once

#include <memory>

#include "engine/model/json.hpp"
#include "engine/watch/variables.hpp"

namespace gridstep {

/// The preludes tell no more of an outermost list.
inline constexpr std::size_t longest_watched_list = 64;

struct Site {
  enum class Kind {
    after_step,
    before_jump,  ///< A return, a break, a continue or an exit.
    new_pass,
    after_loop,
  };

  Kind kind;
  const StatementPlace* place;
};

enum class Role : char {
  none = '.',
  tells = 't',
  tells_changes = 'w',
  /// The same, until it has looked in vain a few times.
  tells_early_changes = 'q',
};

struct WatchSetting {
  int fuel = 0;
  int widest = 0;
  int tellings = 0;
  std::vector<Role> roles;
  std::set<std::size_t> variables;
};

using OwnValue = std::shared_ptr<const Json>;

struct LogEntry {
  std::size_t site;
  std::vector<std::size_t> reached;
  std::vector<OwnValue> values;  ///< Of every variable. Null for one that has had none.
  int widest;                    ///< Of the setting.
};

class WatchedCopy {
 public:
  explicit WatchedCopy(const Listing& listing);

  /// Whether its settings fit the room that the preludes have.
  bool is_usable() const;
  std::string setting_text(const WatchSetting& setting) const;
  /// Up to the first entry that is not whole. `errors` is what the copy wrote.
  std::vector<LogEntry> log_in(std::string_view errors, int widest) const;

  std::vector<OwnVariable> variables;
  std::vector<Site> sites;
  std::string text;
};

/// Whether the statement ends the program.
bool is_exit(const Node& statement);

}  // namespace gridstep
