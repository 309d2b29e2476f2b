#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "kernels/ball/input.hpp"

namespace gridstep::ball {

using QuerySink = std::function<void(std::span<const Query>)>;

/// How many queries there may be.
struct QueryCount {
  int least;
  std::int64_t most;
};

/// Reads queries of any number in constant memory, and hands them on in batches.
class QueryReader {
 public:
  QueryReader(Scanner& scanner, QueryCount allowed, QuerySink sink, const VectorOps& ops);

  /// "[[2, 1], [0, 1]]", with any kind of brackets and over any number of lines.
  void read_list();
  /// The number of queries, then a line for each.
  void read_lines();

 private:
  void add(Query query);
  void flush();
  /// Goes on, after a distance, for as long as the queries are written cleanly.
  void read_clean_queries(char anchor, std::int64_t most);

  Scanner& scanner_;
  QueryCount allowed_;
  QuerySink sink_;
  const VectorOps& ops_;
  std::int64_t count_ = 0;
  std::vector<Query> batch_;
  std::size_t batched_ = 0;
  std::vector<std::uint32_t> anchors_;
};

/// Fails unless `symbol` comes next, after any blanks.
void require_symbol(Scanner& scanner, char symbol);

}  // namespace gridstep::ball
