#include "runner/tools.hpp"

#include <map>
#include <mutex>

#include "core/unicode.hpp"
#include "runner/messages.hpp"
#include "runner/sandbox.hpp"
#include "system/terminal.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

bool is_within(const Path& path, const Path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// A program in PREFIX/bin needs PREFIX. But a prefix such as ~ or ~/.local also holds private
/// files.
void add_installation(std::vector<Path>& folders, const Path& program) {
  if (is_within(program, "/usr") || is_within(program, "/bin")) return;
  folders.push_back(program);
  const Path parent = program.parent_path();
  if (parent.filename() != "bin" && parent.filename() != "shims") return;
  const Path prefix = parent.parent_path();
  std::error_code ignored;
  const Path home = fs::weakly_canonical(Path(environment("HOME")), ignored);
  const Path real = fs::weakly_canonical(prefix, ignored);
  const bool is_shared = is_within(home, real) || real == home / ".local" ||
                         is_within(fs::current_path(ignored), real);
  if (!is_shared) return folders.push_back(prefix);
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"})
    folders.push_back(prefix / part);
}

/// Asks a runtime behind a shim where it really is.
std::optional<Path> ask_shim(const Path& shim) {
  const std::string name = shim.filename();
  Words question{shim};
  if (name.starts_with("python") || name.starts_with("pypy")) {
    question.insert(question.end(), {"-I", "-c", "import sys; print('real =', sys.executable)"});
  } else if (name == "node") {
    question.insert(question.end(), {"-p", "'real = ' + process.execPath"});
  } else if (name == "java") {
    question.insert(question.end(), {"-XshowSettings:properties", "-version"});
  } else {
    return std::nullopt;
  }
  // In the user's own folder, which may choose the version.
  const Outcome reply = start_open_keeper(fs::current_path())->run({question});
  const std::string said = reply.output + reply.errors;
  const std::string_view mark = name == "java" ? "java.home = " : "real = ";
  const std::size_t at = said.find(mark);
  if (at == std::string::npos)
    throw Failure(say::broken_tool(shown(shim), printable_line(line_start(said))));
  const Path real = line_start(std::string_view(said).substr(at + mark.size()));
  return name == "java" ? real / "bin/java" : real;
}

bool is_shim(const Path& program) {
  return program.parent_path().filename() == "shims" ||
         (access(program.c_str(), R_OK) == 0 && read_file(program, 2) == "#!");
}

std::optional<Tool> resolve_tool(const std::string& name) {
  std::optional<Path> program = name.find('/') == std::string::npos
                                    ? find_on_path(name)
                                    : fs::absolute(name).lexically_normal();
  if (!program || !is_program(*program)) return std::nullopt;
  if (is_shim(*program)) program = ask_shim(*program).value_or(*program);
  const Path real = fs::canonical(*program);
  // A link matters only to a virtual environment, and to a program that goes by its name.
  const bool keeps_link = fs::exists(program->parent_path() / "../pyvenv.cfg") ||
                          program->string().starts_with("/usr/");
  Tool tool{keeps_link ? *program : real, {}};
  add_installation(tool.folders, real);
  if (tool.program != real && fs::exists(program->parent_path() / "../pyvenv.cfg")) {
    tool.folders.push_back(program->parent_path().parent_path());
  }
  return tool;
}

}  // namespace

std::optional<Tool> find_tool(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, std::optional<Tool>> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(name)) known[name] = resolve_tool(name);
  return known[name];
}

}  // namespace gridstep
