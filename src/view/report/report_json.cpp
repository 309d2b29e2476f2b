#include "view/report/writers.hpp"

#include "engine/model/json.hpp"

namespace gridstep {
namespace {

Json trial_json(const Trial& trial) {
  return {{"input", trial.input->text()},
          {"expected", trial.expected},
          {"actual", trial.outcome.output}};
}

Json texts_json(const std::vector<Message>& messages, Lang lang) {
  Json texts = Json::array();
  for (const Message& message : messages) texts.push_back(message.in(lang));
  return texts;
}

Json counterexample_json(const Counterexample& found) {
  Json json = trial_json(found.shrunk.trial);
  json["first_wrong_turn"] = found.first_wrong_turn > 0 ? Json(found.first_wrong_turn) : Json();
  json["shrink_runs"] = found.shrunk.runs;
  json["stderr"] = found.shrunk.trial.outcome.errors;
  if (found.input_first_wrong_turn) json["input_first_wrong_turn"] = *found.input_first_wrong_turn;
  return json;
}

Json diagnosis_json(const Diagnosis& diagnosis, Lang lang) {
  const auto [tried, failed, reproduced] = diagnosis.evidence;
  Json json{{"id", diagnosis.id},
            {"rule", diagnosis.rule > 0 ? Json(diagnosis.rule) : Json()},
            {"message", diagnosis_text(diagnosis).in(lang)}};
  json.update(trial_json(diagnosis.example));
  json["evidence"] = {{"tried", tried}, {"failed", failed}, {"reproduced", reproduced}};
  return json;
}

Json basis_json(const Report& report, const Basis& basis, Lang lang) {
  return {
      {"different_inputs", basis.different_inputs},
      {"largest", basis.largest},
      {"reference_lines_never_run", basis.of_reference ? Json(basis.of_reference->lines) : Json()},
      {"weaknesses", texts_json(weaknesses_of(report), lang)}};
}

Json line_json(const SuspectLine& suspect, Lang lang) {
  Json json{{"line", suspect.line}, {"code", suspect.code}, {"message", suspect.message.in(lang)}};
  if (suspect.edit) json["edit"] = *suspect.edit;
  return json;
}

}  // namespace

std::string report_json_line(const Report& report, Lang lang) {
  const Finding& finding = report.finding;
  const std::optional<Counterexample>& found = finding.counterexample;
  const std::optional<int> rule = rule_at_fault(report);
  Json json{{"solution", report.solution},
            {"problem", report.problem->name},
            {"verdict", verdict_id(finding.verdict)},
            {"cases", finding.cases},
            {"runs", finding.runs},
            {"counterexample", found ? counterexample_json(*found) : Json()},
            {"diagnoses", Json::array()},
            {"rule_at_fault", rule ? Json(*rule) : Json()},
            {"suspect_lines", Json::array()},
            {"hints", Json::array()},
            {"notes", texts_json(notes_of(report), lang)},
            {"warnings", texts_json(warnings_of(report), lang)}};
  for (const Diagnosis& diagnosis : finding.diagnoses.mistakes)
    json["diagnoses"].push_back(diagnosis_json(diagnosis, lang));
  for (const Hint& hint : hints_of(report))
    json["hints"].push_back({{"id", hint.id}, {"message", hint.text.in(lang)}});
  for (const SuspectLine& line : report.lines)
    json["suspect_lines"].push_back(line_json(line, lang));
  if (!report.problem->has_rules()) json["dropped_inputs"] = report.dropped.count;
  if (finding.basis && report.passed()) json["basis"] = basis_json(report, *finding.basis, lang);
  if (report.is_users_plan) {
    json["input_first_wrong_turn"] =
        found && found->input_first_wrong_turn ? Json(*found->input_first_wrong_turn) : Json();
  }
  if (const auto& crash = report.crash) {
    json["crash"] = {{"line", crash->line > 0 ? Json(crash->line) : Json()},
                     {"code", crash->code},
                     {"cause", crash->cause}};
  }
  if (finding.verdict == Verdict::compile_error)
    json["compiler_output"] = report.compiler_text.in(lang);
  return json_line(json);
}

}  // namespace gridstep
