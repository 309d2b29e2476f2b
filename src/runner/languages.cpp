#include "runner/languages.hpp"

#include <fmt/format.h>

#include "embedded/runner.hpp"
#include "runner/source.hpp"

namespace gridstep {
namespace {

/// What tells a harness to call a function; nothing for a whole program.
Words signature_words(const Submission& submission) {
  if (!submission.signature) return {};
  const auto [function, integers, row_width] = *submission.signature;
  return {std::string(function), std::to_string(integers), std::to_string(row_width)};
}

Words native_flags(const Submission& submission) {
  const Words sanitizers{"-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"};
  return Words{"-DONLINE_JUDGE", "-w", "-o", "program"} +
         (submission.sanitized ? sanitizers : Words{"-O2"});
}

Program prepare_c(Workshop& shop, const Submission& submission, const std::string& file) {
  const Words command =
      Words{shop.tool("gcc", "gcc"), "-std=gnu11", file, "-lm"} + native_flags(submission);
  return {{shop.build({{{file, submission.source}}, {command}}) / "program"}};
}

Program prepare_cpp(Workshop& shop, const Submission& submission, const std::string& file) {
  Build build{{{file, submission.source}}, {}};
  Words arguments{file};
  if (const auto& signature = submission.signature) {
    build.files.insert({{"call.cpp", std::string(embedded::call_cpp)},
                        {"entry.cpp", std::string(embedded::entry_cpp)}});
    arguments = {"call.cpp",
                 "entry.cpp",
                 "-Wl,--wrap=main",
                 fmt::format("-DGRIDSTEP_SOURCE=\"{}\"", file),
                 fmt::format("-DGRIDSTEP_FUNCTION={}", signature->function),
                 fmt::format("-DGRIDSTEP_INTEGERS={}", signature->integers),
                 fmt::format("-DGRIDSTEP_ROW_WIDTH={}", signature->row_width)};
  }
  for (const char* standard : {"-std=gnu++17", "-std=gnu++20"}) {
    build.commands.push_back(Words{shop.tool("g++", "g++"), standard, "-pthread"} + arguments +
                             native_flags(submission));
  }
  return {{shop.build(build) / "program"}};
}

Program prepare_python(Workshop& shop, const Submission& submission, const std::string& file) {
  const Path python =
      shop.tool(submission.python, submission.python.starts_with("pypy") ? "pypy3" : "python3");
  const Path folder = shop.build(
      {{{file, submission.source}, {"harness.py", std::string(embedded::harness_py)}}, {}});
  const auto harness = [&](const char* mode) {
    return Words{python, folder / "harness.py", mode, folder / file} + signature_words(submission);
  };
  return {submission.signature ? harness("once") : Words{python, folder / file}, harness("serve")};
}

Program prepare_javascript(Workshop& shop, const Submission& submission, const std::string& file) {
  const Words node{shop.tool("node", "nodejs"),
                   fmt::format("--max-old-space-size={}", submission.megabytes)};
  const bool is_module = file.ends_with(".mjs");
  std::string source = submission.source;
  if (is_module && submission.signature) {
    source += fmt::format("\n;globalThis.gridstepFunction = {};\n", submission.signature->function);
  }
  const Path folder =
      shop.build({{{file, source}, {"harness.cjs", std::string(embedded::harness_js)}}, {}});
  const auto harness = [&](const char* mode) {
    return node + Words{folder / "harness.cjs", mode, folder / file} + signature_words(submission);
  };
  const Words fresh = submission.signature ? harness("once") : node + Words{folder / file};
  if (!is_module) return {fresh, harness("serve")};
  shop.build({{{file, submission.source}}, {{node[0], "--check", file}}});
  return {fresh};
}

Program prepare_java(Workshop& shop, const Submission& submission, const std::string& file) {
  constexpr int runtime_megabytes = 128;
  const Path java = shop.tool("java", "default-jdk-headless");
  // The compiler beside this very runtime, since an older one cannot load newer classes.
  const Path sibling = std::filesystem::canonical(java).replace_filename("javac");
  const Path javac =
      shop.tool(std::filesystem::exists(sibling) ? sibling : "javac", "default-jdk-headless");
  const auto compile = [&](const std::string& name, std::string_view source) {
    const Words command{javac,
                        "-J-XX:+UseSerialGC",
                        "-J-XX:TieredStopAtLevel=1",
                        "-J-XX:-UsePerfData",
                        "-J-Xmx512m",
                        "-encoding",
                        "UTF-8",
                        "-nowarn",
                        "-proc:none",
                        "-d",
                        ".",
                        name};
    return shop.build({{{name, std::string(source)}}, {command}});
  };
  const Path classes = compile(file, submission.source);
  const Words start{java,
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-XX:-OmitStackTraceInFastThrow",
                    "-XX:ErrorFile=/dev/null",
                    "-Xss64m",
                    fmt::format("-Xmx{}m", submission.megabytes),
                    "-Dfile.encoding=UTF-8",
                    "-DONLINE_JUDGE=1",
                    "-cp",
                    compile("Harness.java", embedded::harness_java),
                    "gridstep.Harness"};
  const Words target = Words{classes, Path(file).stem()} + signature_words(submission);
  return {start + Words{"once"} + target, start + Words{"serve"} + target, runtime_megabytes};
}

std::string javascript_file(const Submission& submission) {
  const std::vector<std::string_view> tokens = tokens_of(submission.code);
  const auto imports = std::ranges::adjacent_find(tokens, [](auto word, auto next) {
    return (word == "import" || word == "export") && next != "(" && next != ":";
  });
  return imports == tokens.end() ? "solution.cjs" : "solution.mjs";
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> all{
      {"C",
       {".c"},
       true,
       false,
       [](const Submission&) -> std::string { return "solution.c"; },
       prepare_c},
      {"C++",
       {".cpp", ".cc", ".cxx"},
       true,
       false,
       [](const Submission&) -> std::string { return "solution.cpp"; },
       prepare_cpp},
      {"Python",
       {".py"},
       false,
       true,
       [](const Submission&) -> std::string { return "solution.py"; },
       prepare_python},
      {"Java",
       {".java"},
       false,
       false,
       [](const Submission& java) { return public_class(java.code).value_or("Main") + ".java"; },
       prepare_java},
      {"JavaScript", {".js", ".cjs", ".mjs"}, false, false, javascript_file, prepare_javascript}};
  return all;
}

const Language* language_of(const Path& path) {
  const std::string extension = extension_of(path);
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

}  // namespace gridstep
