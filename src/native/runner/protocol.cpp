// A message is its length and its fields, each with its length. Both ends are the same program, so
// plain structs go as their bytes.
#include "native/runner/protocol.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <cstring>

#include "native/system/interrupt.hpp"

namespace gridstep {
namespace {

template <typename Plain>
std::string bytes_of(const Plain& value) {
  static_assert(std::is_trivially_copyable_v<Plain>);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <typename Plain>
Plain from_bytes(std::string_view bytes) {
  Plain value{};
  std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
  return value;
}

bool send_fields(int socket, const Words& fields) {
  std::string body;
  for (const std::string& field : fields) body.append(bytes_of(field.size())).append(field);
  const std::string message = bytes_of(body.size()) + body;
  for (std::string_view rest = message; !rest.empty();) {
    const ssize_t count = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return false;
    rest.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return true;
}

bool receive_exactly(int socket, std::string& bytes) {
  for (std::size_t got = 0; got < bytes.size();) {
    const ssize_t count = recv(socket, &bytes[got], bytes.size() - got, 0);
    if (count == 0 || (count < 0 && errno != EINTR)) return false;
    got += std::max<ssize_t>(count, 0);
  }
  return true;
}

Words receive_fields(int socket) {
  constexpr std::size_t length_bytes = sizeof(std::size_t);
  wait_readable(socket);
  std::string body(length_bytes, 0);
  if (!receive_exactly(socket, body)) return {};
  body.resize(from_bytes<std::size_t>(body));
  if (!receive_exactly(socket, body)) return {};
  Words fields;
  for (std::string_view rest = body; !rest.empty();
       rest = rest.substr(length_bytes + fields.back().size())) {
    fields.emplace_back(rest.substr(length_bytes, from_bytes<std::size_t>(rest)));
  }
  return fields;
}

}  // namespace

bool send_job(int socket, const Job& job) {
  Words fields{bytes_of(job.limits), bytes_of(job.is_warm), job.input, bytes_of(job.folder),
               job.setting};
  fields.insert(fields.end(), job.command.begin(), job.command.end());
  return send_fields(socket, fields);
}

std::optional<Job> receive_job(int socket) {
  Words fields = receive_fields(socket);
  if (fields.size() < 6) return std::nullopt;
  return Job{{fields.begin() + 5, fields.end()}, from_bytes<JobLimits>(fields[0]),
             from_bytes<bool>(fields[1]),        std::move(fields[2]),
             from_bytes<Folder>(fields[3]),      std::move(fields[4])};
}

bool send_outcome(int socket, const Outcome& outcome) {
  return send_fields(socket, {bytes_of<Ending>(outcome), outcome.output, outcome.errors});
}

std::optional<Outcome> receive_outcome(int socket) {
  Words fields = receive_fields(socket);
  if (fields.size() != 3) return std::nullopt;
  return Outcome{from_bytes<Ending>(fields[0]), std::move(fields[1]), std::move(fields[2])};
}

std::vector<char*> c_strings(const Words& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace gridstep
