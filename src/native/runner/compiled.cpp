#include "native/runner/compiled.hpp"

#include <fmt/format.h>

#include "check/warnings.hpp"
#include "core/unicode.hpp"
#include "embedded/runner.hpp"
#include "native/runner/like_a_judge.hpp"
#include "native/runner/messages.hpp"
#include "os/traits.hpp"

namespace gridstep {
namespace {

/// Optimising would take longer than all the runs of a copy, and hides faults from a sanitizer.
const char* optimisation(const Submission& submission) {
  return submission.purpose == Purpose::judging ? "-O2" : "-O0";
}

std::string program_file() { return "program" + std::string(this_system.program_suffix); }

Words native_flags(const Submission& submission) {
  const Words sanitizers{"-g1",
                         this_system.is_like_a_judge ? "-fsanitize=address,undefined"
                                                     : "-fsanitize=bounds,integer-divide-by-zero",
                         "-D_GLIBCXX_ASSERTIONS"};
  // By default g++ collects its garbage so early that it takes a tenth of the time.
  return Words{"-DONLINE_JUDGE", "-o", program_file(), optimisation(submission),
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
  for (auto& [name, source] : build.files) {
    if (!this_system.is_like_a_judge) source = with_wide_long(source, submission.dialect);
  }
  if (!submission.companions.empty()) return Words{file, "-I."} + native_flags(submission);
  if (!submission.signature) return Words{file} + native_flags(submission);
  build.files[caller] = caller_source;
  build.files["entry.c"] = embedded::entry_c;
  return Words{caller, "entry.c", "-Wl,--wrap=main"} + caller_macros(*submission.signature, file) +
         native_flags(submission);
}

/// The object that makes a program its own warm runner, as a word for the compiler.
Words fork_server(Workshop& shop, const std::string& compiler) {
  const Words command{compiler, "-x",     "c", "-O1", "-fPIE", "-fno-stack-clash-protection",
                      "-c",     "serve.c"};
  return {text_of(shop.build({{{"serve.c", std::string(embedded::serve_c)}}, {command}})) +
          "/serve.o"};
}

/// The same for Windows, which has no fork, and needs a judge's C library and stack instead. Every
/// file is in the build's own folder, since many a linker cannot open a path with Korean in it.
Words judges_library(Workshop& shop, const Submission& submission, const std::string& compiler,
                     Build& build) {
  const Path folder =
      build_harness(shop, {{{"windows.c", std::string(embedded::windows_c)}},
                           {{compiler, "-x", "c", "-std=gnu11", "-O1", "-c", "windows.c"}}});
  // The last two stand for the sanitizer's library.
  Build trial{{{"gridstep.h", std::string(embedded::judge_h)},
               {"gridstep.o", read_file(folder / "windows.o")},
               {"libubsan.a", "!<arch>\n"},
               {"libsanitizer.spec", "*link_libubsan:\n-lm\n\n"}}};
  build.files.insert(trial.files.begin(), trial.files.end());
  const Words words{
      "-include",
      "gridstep.h",
      "gridstep.o",
      "-B./",
      "-L.",
      "-static",
      "-Wl,--wrap=system,--wrap=qsort,--wrap=_exit,--wrap=_Exit,--wrap=__imp__exit,--wrap=abort"};
  // If not even this links, the fault is the compiler's.
  trial.files["empty.c"] = "int main(void) { return 0; }\n";
  trial.commands = {Words{compiler, "empty.c"} + words};
  build_harness(shop, trial);
  return words + Words{fmt::format("-Wl,--stack,{}", stack_megabytes(submission.megabytes) << 20)};
}

Words runtime_words(Workshop& shop, const Submission& submission, const std::string& compiler,
                    Build& build) {
  return this_system.is_like_a_judge ? fork_server(shop, compiler)
                                     : judges_library(shop, submission, compiler, build);
}

/// A mingw that has threads links them unasked, and one that has none refuses the option.
Words compiler_words(const std::string& compiler, const char* standard) {
  return Words{compiler, standard} + (this_system.is_like_a_judge ? Words{"-pthread"} : Words());
}

/// Reading bits/stdc++.h is most of g++'s work, and iostream a good part of it for a copy.
std::optional<std::string> header_worth_precompiling(const Submission& submission) {
  if (!this_system.is_like_a_judge) return std::nullopt;  // Several builds of mingw crash on one.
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
    return Words{"-isystem", text_of(shop.build(build))} + first;
  } catch (const Failure&) {
    return {};  // It is only a short cut.
  }
}

/// The warm runner looks up the libraries' functions once, or each fork would do it again.
Program native_program(Workshop& shop, const Build& build, bool ends_in_cpp20 = false) {
  const Path folder = shop.build(build);
  const BuildRecord record = record_of_build(folder);
  const std::string program = text_of(folder / program_file());
  return {.fresh = {program},
          .warm = this_system.is_like_a_judge ? Words{shop.tool("env"), "LD_BIND_NOW=1", program}
                                              : Words(),
          .facts = {.log = record.log,
                    .needed_cpp20 = ends_in_cpp20 && record.command + 1 == build.commands.size()}};
}

}  // namespace

Program prepare_c(Workshop& shop, const Submission& submission, const std::string& file) {
  const std::string gcc = shop.tool("gcc");
  Build build;
  Words sources = add_native_sources(build, submission, file, "call.c", embedded::call_c);
  sources += runtime_words(shop, submission, gcc, build);
  // Judges have older compilers. From gcc 14 on, only -fpermissive lets a call of gets() through.
  build.commands = native_commands(
      submission, compiler_words(gcc, "-std=gnu11") + sources + Words{"-fpermissive", "-lm"});
  return native_program(shop, build);
}

Program prepare_cpp(Workshop& shop, const Submission& submission, const std::string& file) {
  const std::string gpp = shop.tool("g++");
  Build build;
  Words sources = add_native_sources(build, submission, file, "call.cpp", embedded::call_cpp);
  sources += runtime_words(shop, submission, gpp, build);
  const Words usual = compiler_words(gpp, "-std=gnu++17");
  const Words newer = compiler_words(gpp, "-std=gnu++20");
  const Words& compiler = submission.needs_cpp20 ? newer : usual;
  build.commands = native_commands(
      submission, compiler + precompiled_header(shop, submission, compiler) + sources);
  const bool may_need_cpp20 = submission.purpose == Purpose::judging;
  if (may_need_cpp20) build.commands.push_back(newer + sources + warning_flags());
  try {
    return native_program(shop, build, may_need_cpp20);
  } catch (const CompileError& error) {
    if (this_system.is_like_a_judge || submission.purpose != Purpose::judging) throw;
    const auto clash = clash_of_longs(submission.source, error.what());
    if (!clash) throw;
    throw Failure(say::longs_clash(printable_line(*clash)));
  }
}

}  // namespace gridstep
