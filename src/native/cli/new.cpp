// The command that makes a problem folder: new.
#include <set>

#include "engine/search/plan.hpp"
#include "native/cli/files.hpp"
#include "native/cli/messages.hpp"
#include "native/cli/shared_options.hpp"
#include "native/folder/programs.hpp"
#include "native/system/interrupt.hpp"
#include "own/draft.hpp"
#include "problems/catalog.hpp"

namespace gridstep::cli {
namespace {

constexpr Option reference_option{"--reference", "FILE...", say::reference_help};
constexpr Option sample_option{"--sample", "FILE...", say::sample_help};
constexpr Option generator_option{"--generator", "FILE", say::generator_help};

/// A format, and what the references made of some random inputs in it.
struct TriedFormat {
  Message text;
  Dropped dropped;

  int percent_dropped() const { return 100 * dropped.count / std::max(1, dropped.asked); }
};

std::optional<TriedFormat> try_format(OwnParts parts, const Message& format) {
  constexpr std::uint64_t inputs = 40;
  parts.format = format.in(Lang::en);
  try {
    const std::unique_ptr<Problem> problem = make_own_problem(std::move(parts));
    for (std::uint64_t seed = 0; seed < inputs; ++seed)
      generate(*problem, seed % 2 == 0 ? Size::tiny : Size::small, seed);
    return TriedFormat{format, problem->dropped()};
  } catch (const ParseError&) {
    return std::nullopt;
  } catch (const NoLegalInput&) {
    return std::nullopt;
  }
}

/// Where a sample can be read in two ways, the references crash far more often on the wrong one.
std::optional<TriedFormat> best_format(const OwnParts& parts) {
  constexpr int margin = 25;
  std::optional<TriedFormat> best;
  for (const Message& format : draft_formats(parts.samples)) {
    if (best && best->percent_dropped() <= margin) break;
    const std::optional<TriedFormat> tried = try_format(parts, format);
    if (tried && (!best || tried->percent_dropped() + margin < best->percent_dropped()))
      best = tried;
  }
  return best;
}

/// The generator's inputs show more of the format than the samples do.
std::optional<TriedFormat> format_of_generator(const OwnParts& parts,
                                               std::vector<Message>& warnings) {
  constexpr int seeds = 40;
  std::vector<std::string> inputs = parts.samples;
  for (int seed = 1; seed <= seeds; ++seed) inputs.push_back(tidied_input(parts.generate(seed)));
  if (tidied_input(parts.generate(seeds)) != inputs.back())
    warnings.emplace_back(say::generator_varies);
  if (std::set(inputs.end() - seeds, inputs.end()).size() == 1)
    warnings.emplace_back(say::generator_is_constant);
  const std::vector<Message> formats = draft_formats(inputs);
  const std::unique_ptr<Problem> problem = make_own_problem(parts);
  for (std::uint64_t seed = 0; seed < seeds / 2; ++seed) generate(*problem, Size::tiny, seed);
  return TriedFormat{formats.empty() ? Message() : formats[0], problem->dropped()};
}

/// The folder appears whole, or not at all.
void write_folder(const Path& folder, const std::map<Path, std::string>& files) {
  const Path target = std::filesystem::absolute(folder / ".").lexically_normal().parent_path();
  make_folders(target.parent_path());
  const HeldInterrupts held;
  const TemporaryFolder beside(make_unique_folder(target.parent_path(), ".gridstep-"));
  for (const auto& [name, content] : files) {
    make_folders((beside.path() / "new" / name).parent_path());
    write_file(beside.path() / "new" / name, content);
  }
  std::error_code error;
  std::filesystem::rename(beside.path() / "new", target, error);
  if (error) throw WriteError(shown(folder), error.value());
}

void tell_of_folder(const Request& request, const ProblemFolder& problem,
                    const std::vector<Message>& warnings) {
  const TextStyle style = request.style();
  const Path folder = request.operands[0];
  std::string text = style.paragraph(
      say::folder_made(shown(folder), problem.references.size(), problem.samples.size()));
  if (problem.format.empty()) {
    text += style.paragraph(problem.generator ? say::no_format_but_generator
                                              : say::no_format_fits(shown(folder / manifest_name)));
  } else {
    text += "\n" + style.paint(Ink::bold, say::format_guessed(shown(folder / "format.txt"))) +
            "\n" + indented(problem.format, "  ") + "\n" +
            style.paragraph(problem.generator ? say::format_only_shrinks : say::what_to_edit);
  }
  for (const Message& warning : warnings) text += style.paragraph(warning, "", Ink::yellow);
  // A built-in problem's name means that problem.
  const Path operand = find_problem(folder.native()) == nullptr ? folder : "." / folder;
  print(text + "\n" + style.paragraph(say::then_check) +
        shell_line({request.program, "check", operand, "solution.py"}) + "\n");
}

ProblemFolder problem_of_arguments(const Request& request) {
  const Path folder = request.operands[0];
  if (!request.has(reference_option) || !request.has(sample_option))
    throw Failure(
        say::wrong_operands("gridstep new DIR --reference FILE... --sample FILE...", "new"));
  std::error_code ignored;
  if (folder.empty() ||
      (std::filesystem::exists(folder, ignored) &&
       !(std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder))))
    throw Failure(say::folder_is_taken(shown(folder)));
  const std::vector<std::string>& references = request.lists.at(reference_option.flag);
  const std::vector<std::string>& samples = request.lists.at(sample_option.flag);
  return {.name = name_of_folder(folder),
          .title = name_of_folder(folder),
          .references = {references.begin(), references.end()},
          .generator = request.text(generator_option),
          .samples = read_samples({samples.begin(), samples.end()})};
}

Status run_new(const Request& request) {
  ProblemFolder problem = problem_of_arguments(request);
  const OwnParts parts =
      start_programs(problem, read_sandbox(request), std::bind_front(&Request::note, &request));
  for (SampleFile& sample : problem.samples) sample.answer = parts.ask(sample.input, true).answer;
  std::vector<Message> warnings;
  if (const std::optional<TriedFormat> format =
          problem.generator ? format_of_generator(parts, warnings) : best_format(parts)) {
    problem.format = format->text.in(request.lang);
    const auto& [asked, count, reason] = format->dropped;
    if (count > 0) warnings.push_back(say::trial_dropped(count, asked, reason));
  }
  write_folder(request.operands[0], files_of(problem, request.lang));
  tell_of_folder(request, problem, warnings);
  return done;
}

}  // namespace

Command new_command() {
  return {"new",
          "DIR --reference FILE... --sample FILE...",
          1,
          1,
          say::new_summary,
          {reference_option, sample_option, generator_option, sandbox_option},
          {"gridstep new my-problem --reference accepted.py --sample sample.txt",
           "gridstep new my-problem --reference a.cpp b.py --sample 1.in 2.in --generator gen.py"},
          run_new};
}

}  // namespace gridstep::cli
