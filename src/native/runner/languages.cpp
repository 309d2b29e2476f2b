#include "native/runner/languages.hpp"

#include <fmt/format.h>

#include "check/warnings.hpp"
#include "core/unicode.hpp"
#include "embedded/runner.hpp"
#include "native/runner/java.hpp"
#include "native/runner/messages.hpp"
#include "native/runner/source.hpp"

namespace gridstep {
namespace {

/// Optimising would take longer than all the runs of a copy, and hides faults from a sanitizer.
const char* optimisation(const Submission& submission) {
  return submission.purpose == Purpose::judging ? "-O2" : "-O0";
}

Words native_flags(const Submission& submission) {
  const Words sanitizers{"-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"};
  // By default g++ collects its garbage so early that it takes a tenth of the time.
  return Words{"-DONLINE_JUDGE", "-o", "program", optimisation(submission),
               "--param=ggc-min-heapsize=500000"} +
         (submission.purpose == Purpose::sanitizing ? sanitizers : Words());
}

/// With warnings, and if that fails without them, so that they do not bury the errors.
std::vector<Words> native_commands(const Submission& submission, const Words& command) {
  const Words quiet = command + Words{"-w"};
  // Only the first and the last errors are kept, so a copy's must be short. The last flag drops
  // notes.
  if (submission.purpose == Purpose::experimenting)
    return {quiet + Words{"-fno-diagnostics-show-caret", "-fcompare-debug-second"}};
  if (submission.purpose == Purpose::sanitizing) return {quiet};
  return {command + warning_flags(), quiet};
}

/// The files, and the compiler's words for them. `caller` is the harness for a function.
Words add_native_sources(Build& build, const Submission& submission, const std::string& file,
                         const std::string& caller, std::string_view caller_source) {
  build = files_of_source(submission, file);
  if (!submission.companions.empty()) return Words{file, "-I."} + native_flags(submission);
  if (!submission.signature) return Words{file} + native_flags(submission);
  build.files[caller] = caller_source;
  build.files["entry.c"] = embedded::entry_c;
  return Words{caller, "entry.c", "-Wl,--wrap=main"} + caller_macros(*submission.signature, file) +
         native_flags(submission);
}

/// The object that makes a program its own warm runner, as a word for the compiler.
Words fork_server(Workshop& shop, const Path& compiler) {
  const Words command{compiler, "-x",     "c", "-O1", "-fPIE", "-fno-stack-clash-protection",
                      "-c",     "serve.c"};
  return {shop.build({{{"serve.c", std::string(embedded::serve_c)}}, {command}}) / "serve.o"};
}

/// Reading bits/stdc++.h is most of g++'s work, and iostream a good part of it for a copy.
std::optional<std::string> header_worth_precompiling(const Submission& submission) {
  if (submission.signature || submission.purpose == Purpose::sanitizing) return std::nullopt;
  if (submission.source.find("bits/stdc++.h") != std::string::npos) return "bits/stdc++.h";
  if (submission.purpose == Purpose::experimenting &&
      submission.source.find("<iostream>") != std::string::npos)
    return "iostream";
  return std::nullopt;
}

/// Words that let g++ take a header precompiled. Where the source sets macros or options that do
/// not fit, g++ reads the header itself.
Words precompiled_header(Workshop& shop, const Submission& submission, const Words& compiler) {
  const std::optional<std::string> header = header_worth_precompiling(submission);
  if (!header) return {};
  const Words command = compiler + Words{"-DONLINE_JUDGE", "-w",   optimisation(submission), "-x",
                                         "c++-header",     *header};
  // A #pragma before the header would rule it out. A copy gives no verdict, so it may read it
  // first.
  const Words first =
      submission.purpose == Purpose::experimenting ? Words{"-include", *header} : Words();
  try {
    const Build build{{{*header, "#include_next <" + *header + ">\n"}}, {command}};
    return Words{"-isystem", shop.build(build)} + first;
  } catch (const Failure&) {
    return {};  // It is only a short cut.
  }
}

/// The warm runner looks up the libraries' functions once, or each fork would do it again.
Program native_program(Workshop& shop, const Build& build, bool ends_in_cpp20 = false) {
  const Path folder = shop.build(build);
  const BuildRecord record = record_of_build(folder);
  return {.fresh = {folder / "program"},
          .warm = {shop.tool("env", "coreutils"), "LD_BIND_NOW=1", folder / "program"},
          .facts = {.log = record.log,
                    .needed_cpp20 = ends_in_cpp20 && record.command + 1 == build.commands.size()}};
}

Program prepare_c(Workshop& shop, const Submission& submission, const std::string& file) {
  const Path gcc = shop.tool("gcc", "gcc");
  Build build;
  const Words sources = add_native_sources(build, submission, file, "call.c", embedded::call_c) +
                        fork_server(shop, gcc);
  // Judges have older compilers. From gcc 14 on, only -fpermissive lets a call of gets() through.
  build.commands = native_commands(
      submission, Words{gcc, "-std=gnu11", "-fpermissive", "-pthread"} + sources + Words{"-lm"});
  return native_program(shop, build);
}

Program prepare_cpp(Workshop& shop, const Submission& submission, const std::string& file) {
  const Path gpp = shop.tool("g++", "g++");
  Build build;
  const Words sources =
      add_native_sources(build, submission, file, "call.cpp", embedded::call_cpp) +
      fork_server(shop, gpp);
  const Words usual{gpp, "-std=gnu++17", "-pthread"};
  const Words newer{gpp, "-std=gnu++20", "-pthread"};
  const Words& compiler = submission.needs_cpp20 ? newer : usual;
  build.commands = native_commands(
      submission, compiler + precompiled_header(shop, submission, compiler) + sources);
  const bool may_need_cpp20 = submission.purpose == Purpose::judging;
  if (may_need_cpp20) build.commands.push_back(newer + sources + warning_flags());
  return native_program(shop, build, may_need_cpp20);
}

Program prepare_python(Workshop& shop, const Submission& submission, const std::string& file) {
  const Path python =
      shop.tool(submission.python, submission.python.starts_with("pypy") ? "pypy3" : "python3");
  const Path source = shop.build(files_of_source(submission, file)) / file;
  // To compile its modules at each start would take as long as thirty cases.
  const Build modules{{{"harness.py", std::string(embedded::harness_py)},
                       {"imports.py", std::string(embedded::imports_py)},
                       {"one_case.py", std::string(embedded::one_case_py)},
                       {"stateless.py", std::string(embedded::stateless_py)}},
                      {{python, "-m", "compileall", "-q", "."}}};
  const Path harness = build_harness(shop, modules) / "harness.py";
  const auto through_harness = [&](const char* mode) {
    return Words{python, harness, mode, submission.is_recoded ? "text" : "bytes", source} +
           (submission.signature ? Words{"--call"} : Words()) + signature_words(submission);
  };
  const bool runs_alone = !submission.signature && !submission.is_recoded;
  return {runs_alone ? Words{python, source} : through_harness("once"),
          through_harness(submission.purpose == Purpose::experimenting ? "copy" : "serve")};
}

void check_javascript(Workshop& shop, const Submission& submission, const std::string& file) {
  shop.build({{{file, submission.source}}, {{shop.tool("node", "nodejs"), "--check", file}}});
}

/// As Node decides since version 22: a script, unless it has what only a module may have.
std::string javascript_file(Workshop& shop, const Submission& submission) {
  const auto compiles_as = [&](const char* file) {
    try {
      check_javascript(shop, submission, file);
      return true;
    } catch (const CompileError&) {
      return false;
    }
  };
  const bool imports = submission.has({"import"}) || submission.has({"export"});
  const bool is_module = submission.extension == ".mjs" ||
                         ((imports || submission.has({"await"})) && !compiles_as("solution.cjs") &&
                          (imports || compiles_as("solution.mjs")));
  return is_module ? "solution.mjs" : "solution.cjs";
}

Program prepare_javascript(Workshop& shop, const Submission& submission, const std::string& file) {
  const Words node{shop.tool("node", "nodejs"),
                   fmt::format("--max-old-space-size={}", submission.megabytes)};
  const bool is_module = file.ends_with(".mjs");
  if (is_module) check_javascript(shop, submission, file);
  Build build = files_of_source(submission, file);
  build.files.insert({{"call.cjs", std::string(embedded::call_cjs)},
                      {"caller.cjs", std::string(embedded::caller_cjs)},
                      {"case.cjs", std::string(embedded::case_cjs)},
                      {"files.cjs", std::string(embedded::files_cjs)},
                      {"harness.cjs", std::string(embedded::harness_cjs)}});
  // Under the same name, so that a trace names the same file.
  const std::string calling = "calling/" + file;
  if (submission.signature)
    build.files[calling] = with_javascript_call(submission.source, submission.signature);
  const Path folder = shop.build(build);

  Words fresh = node;
  if (submission.purpose == Purpose::experimenting) fresh += {"--require", folder / "files.cjs"};
  fresh += submission.signature ? Words{"--require", folder / "caller.cjs", folder / calling}
                                : Words{folder / file};
  const Words warm = node + Words{folder / "harness.cjs", folder / file} +
                     (submission.signature ? Words{folder / calling} : Words());
  return {.fresh = fresh, .warm = is_module ? Words() : warm, .deep_stack = false};
}

std::string plain_file(Workshop& /*shop*/, const Submission& submission) {
  return "solution" + submission.extension;
}

}  // namespace

Words signature_words(const Submission& submission) {
  if (!submission.signature) return {};
  const auto [function, integers, row_width] = *submission.signature;
  return {std::string(function), std::to_string(integers), std::to_string(row_width)};
}

Build files_of_source(const Submission& submission, const std::string& file) {
  Build build{submission.companions, {}};
  build.files[file] = submission.source;
  return build;
}

Path build_harness(Workshop& shop, const Build& build) {
  try {
    return shop.build(build);
  } catch (const CompileError& error) {
    throw Failure(
        say::broken_tool(shown(build.commands[0][0]), printable_line(line_start(error.what()))));
  }
}

std::span<const Language> languages() {
  static const std::vector<Language> all{
      {"C", {".c"}, Dialect::c, plain_file, prepare_c},
      {"C++", {".cpp", ".cc", ".cxx"}, Dialect::cpp, plain_file, prepare_cpp},
      {"Python", {".py"}, Dialect::python, plain_file, prepare_python},
      {"Java", {".java"}, Dialect::java, java_file, prepare_java},
      {"JavaScript",
       {".js", ".cjs", ".mjs"},
       Dialect::javascript,
       javascript_file,
       prepare_javascript}};
  return all;
}

const Language* language_of(const Path& path) {
  const std::string extension = extension_of(path);
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

Message usual_extensions() {
  std::vector<Message> extensions;
  for (const Language& language : languages()) extensions.emplace_back(language.extensions.front());
  return join(extensions, " ");
}

}  // namespace gridstep
