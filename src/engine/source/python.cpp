// Python's statements, which their indents put into blocks.
#include "engine/source/parser.hpp"

namespace gridstep::parser {
namespace {

class PythonReader {
 public:
  explicit PythonReader(Tokens tokens) {
    while (!tokens.empty()) {
      std::size_t end = after(tokens, 0);
      while (end < tokens.size() && !tokens[end].starts_line) end = after(tokens, end);
      lines_.push_back(tokens.first(end));
      tokens = tokens.subspan(end);
    }
  }

  /// The lines that are indented as far as the next one.
  Node block(Context context) {
    if (next_ == lines_.size()) throw Unreadable();
    Node node{Node::Kind::block};
    for (const std::size_t indent = next_indent(context); is_at(indent, context);) {
      if (is_among(lines_[next_][0].text,
                   "if while for def class try with else elif except finally")) {
        node.parts.push_back(compound(context.deeper()));
      } else {
        add_steps(node, lines_[next_++], context);
      }
    }
    return closed(std::move(node));
  }

  bool is_done() const { return next_ == lines_.size(); }

 private:
  std::size_t next_indent(Context context) const {
    return line_before(context.source, lines_[next_][0].text).size();
  }

  bool is_at(std::size_t indent, Context context) const {
    return !is_done() && next_indent(context) == indent;
  }

  static Node closed(Node block) {
    if (block.parts.empty()) throw Unreadable();
    block.text = spanning(block.parts.front().text, block.parts.back().text);
    return block;
  }

  static void add_steps(Node& block, Tokens line, Context context) {
    for (const Tokens tokens : split_outside(line, ";")) {
      if (tokens.empty()) continue;
      Node& node = block.parts.emplace_back(Node::Kind::step, text_of(tokens));
      const std::string_view first = tokens[0].text;
      if (is_among(first, "import from global nonlocal pass del raise assert yield @") ||
          find_outside(tokens, ":") < find_outside(tokens, "= lambda")) {
        node.kind = Node::Kind::compound;
        node.word = first;
      } else if (is_among(first, "return break continue")) {
        node.word = first;
        if (tokens.size() > 1) node.parts.push_back(expression(tokens.subspan(1), context));
      } else {
        node.parts.push_back(expression(tokens, context));
      }
    }
  }

  /// `header` is what stands between the keyword and the colon.
  static void read_header(Node& node, Tokens header, Context context) {
    if (is_among(node.word, "if elif while")) {
      node.kind = node.word == "while" ? Node::Kind::while_loop : Node::Kind::branch;
      node.parts.push_back(expression(header, context));
    } else if (const std::size_t in = find_outside(header, "in");
               node.word == "for" && in < header.size()) {
      node.kind = Node::Kind::each_loop;
      node.parts = {expression(header.first(in), context),
                    expression(header.subspan(in + 1), context)};
    } else if (node.word == "def") {
      node.kind = Node::Kind::function;
      for (const Tokens parameter : split_outside(inside(header, 1), ",")) {
        if (!parameter.empty() && parameter[0].kind == Token::Kind::name)
          node.parts.emplace_back(Node::Kind::name, parameter[0].text);
      }
      node.word = header[0].text;
    }
  }

  Node clause(Context context) {
    const Tokens line = lines_[next_++];
    const std::size_t colon = find_outside(line, ":");
    if (colon == line.size()) throw Unreadable();
    Node node{Node::Kind::compound, {}, line[0].text};
    read_header(node, line.subspan(1, colon - 1), context);
    Node body{Node::Kind::block};
    add_steps(body, line.subspan(colon + 1), context);
    node.parts.push_back(body.parts.empty() ? block(context) : closed(std::move(body)));
    if (line[0].text == "class") node.parts.back().kind = Node::Kind::members;
    node.text = spanning(line[0].text, node.parts.back().text);
    return node;
  }

  Node compound(Context context) {
    const std::size_t indent = next_indent(context);
    Node node = clause(context);
    while (is_at(indent, context) && is_among(lines_[next_][0].text, "elif else except finally")) {
      node.parts.push_back(lines_[next_][0].text == "elif" ? compound(context.deeper())
                                                           : clause(context).parts.back());
      node.text = spanning(node.text, node.parts.back().text);
    }
    return node;
  }

  std::vector<Tokens> lines_;
  std::size_t next_ = 0;
};

}  // namespace

Node python_file(Tokens tokens, Context context) {
  PythonReader reader(tokens);
  Node root = reader.block(context);
  if (!reader.is_done()) throw Unreadable();
  return root;
}

}  // namespace gridstep::parser
