#include "native/system/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <memory>

#include "core/encoding.hpp"
#include "core/unicode.hpp"
#include "native/system/messages.hpp"

namespace gridstep {
namespace {

std::string read_entry(unzFile archive, std::size_t most, const Message& damage) {
  if (unzOpenCurrentFile(archive) != UNZ_OK) throw Failure(damage);
  int count = 0;
  std::string content = read_all(
      [&](std::span<char> buffer) {
        count = unzReadCurrentFile(archive, buffer.data(), static_cast<unsigned>(buffer.size()));
        return static_cast<std::size_t>(std::max(0, count));
      },
      most);
  if (unzCloseCurrentFile(archive) != UNZ_OK || count < 0) throw Failure(damage);
  return content;
}

}  // namespace

void read_zip(const Path& path, const std::string& name, std::size_t most_entries,
              const std::function<void(const ZipEntry&)>& visit) {
  const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen64(path.c_str()), unzClose);
  unz_global_info64 whole{};
  if (!archive || unzGetGlobalInfo64(archive.get(), &whole) != UNZ_OK)
    throw Failure(say::not_a_zip(name));
  if (whole.number_entry > most_entries) throw Failure(say::zip_has_too_many(name, most_entries));
  for (ZPOS64_T at = 0; at < whole.number_entry; ++at) {
    unz_file_info64 info{};
    std::array<char, 4096> bytes{};
    if ((at > 0 && unzGoToNextFile(archive.get()) != UNZ_OK) ||
        unzGetCurrentFileInfo64(archive.get(), &info, bytes.data(), bytes.size() - 1, nullptr, 0,
                                nullptr, 0) != UNZ_OK)
      throw Failure(say::not_a_zip(name));
    std::string entry = decoded_text(bytes.data());
    std::ranges::replace(entry, '\\', '/');
    if (entry.empty() || entry.ends_with('/')) continue;
    visit({entry, (info.flag & 1) != 0, [&](std::size_t most) {
             return read_entry(archive.get(), most, say::entry_is_damaged);
           }});
  }
}

std::string zipped(const std::map<Path, std::string>& files) {
  constexpr uLong made_on_unix = 3 << 8;
  constexpr uLong names_are_utf8 = 1 << 11;
  const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 2000},
                          .external_fa = 0100644UL << 16};
  const TemporaryFolder folder(make_temporary_folder());
  const Path path = folder.path() / "new.zip";
  zipFile archive = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
  bool is_whole = archive != nullptr;
  for (const auto& [name, content] : files) {
    is_whole = is_whole &&
               zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                    Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                    names_are_utf8) == ZIP_OK &&
               zipWriteInFileInZip(archive, content.data(),
                                   static_cast<unsigned>(content.size())) == ZIP_OK &&
               zipCloseFileInZip(archive) == ZIP_OK;
  }
  if (zipClose(archive, nullptr) != ZIP_OK || !is_whole) throw WriteError(shown(path), errno);
  return read_file(path);
}

}  // namespace gridstep
