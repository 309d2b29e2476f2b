// A zip stands for the files in it. The names in it only label them: each is unpacked into a
// numbered folder of our own, so none can land anywhere else.
#include "native/check/archive.hpp"

#include "core/unicode.hpp"
#include "native/check/messages.hpp"
#include "native/runner/languages.hpp"
#include "native/system/zip.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_files = 5000;
constexpr std::size_t most_megabytes = 256;

class TooLarge : public Failure {
 public:
  using Failure::Failure;
};

class Unpacker {
 public:
  Unpacker(const Path& zip, bool any_language) : zip_(zip), any_language_(any_language) {}

  std::vector<FoundFile> run() {
    unpack(zip_, zip_.string(), true);
    return std::move(files_);
  }

 private:
  void unpack(const Path& zip, const std::string& label, bool is_outermost) {
    read_zip(zip, shown(label), most_files, [&](const ZipEntry& entry) {
      if (++entries_ > most_files)
        throw TooLarge(say::zip_too_large(shown(zip_), most_files, most_megabytes));
      if (std::ranges::any_of(split(entry.name, '/'), [](std::string_view part) {
            return is_hidden(part) && part != "." && part != "..";
          }))
        return;
      const std::string name = label + "/" + entry.name;
      try {
        add(entry, name, is_outermost);
      } catch (const TooLarge&) {
        throw;
      } catch (const WriteError&) {
        throw;
      } catch (const Failure& failure) {
        files_.push_back({.trouble = failure.message(), .label = name});
      }
    });
  }

  /// Students hand in zips too.
  void add(const ZipEntry& entry, const std::string& name, bool is_outermost) {
    const bool is_inner_zip = is_outermost && extension_of(entry.name) == ".zip";
    if (!is_inner_zip && !any_language_ && language_of(entry.name) == nullptr)
      return files_.push_back({.trouble = say::not_a_known_source(usual_extensions()),
                               .is_passed_over = true,
                               .label = name});
    if (entry.is_locked) throw Failure(say::entry_is_locked);
    const std::string content = entry.read(bytes_left_ + 1);
    if (content.size() > bytes_left_)
      throw TooLarge(say::zip_too_large(shown(zip_), most_files, most_megabytes));
    bytes_left_ -= content.size();
    const std::string file = Path(entry.name).filename();
    const bool is_usable = file.size() < 200 && !is_hidden(file);
    const Path path = home_->path() / std::to_string(entries_) /
                      (is_usable ? file : "solution" + extension_of(file).substr(0, 8));
    make_folders(path.parent_path());
    write_file(path, content);
    if (is_inner_zip) return unpack(path, name, false);
    files_.push_back({.path = path, .label = name, .home = home_});
  }

  const Path& zip_;
  bool any_language_;
  std::shared_ptr<TemporaryFolder> home_ =
      std::make_shared<TemporaryFolder>(make_temporary_folder());
  std::size_t entries_ = 0;
  std::size_t bytes_left_ = most_megabytes << 20;
  std::vector<FoundFile> files_;
};

}  // namespace

std::vector<FoundFile> files_in_zip(const Path& zip, bool any_language) {
  return Unpacker(zip, any_language).run();
}

}  // namespace gridstep
