# Files become string literals, so that the program is one file that runs from anywhere.

# Sets `result` to a literal with the file's text, and configures again when the file changes.
function(gridstep_literal result file)
  file(READ ${file} text)
  set(${result} "R\"embedded(${text})embedded\"" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endfunction()

function(gridstep_write_header target name text)
  set(folder ${PROJECT_BINARY_DIR}/generated)
  file(WRITE ${folder}/embedded/${name}.new "#pragma once\n${text}")
  file(COPY_FILE ${folder}/embedded/${name}.new ${folder}/embedded/${name}.hpp ONLY_IF_DIFFERENT)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()

# Gives `target` the header "embedded/<name>.hpp", in which each file is a string_view named after
# it: page.css is gridstep::embedded::page_css.
function(gridstep_embed target name)
  set(header "#include <string_view>\nnamespace gridstep::embedded {\n")
  foreach(file ${ARGN})
    get_filename_component(variable ${file} NAME)
    string(MAKE_C_IDENTIFIER ${variable} variable)
    string(TOLOWER ${variable} variable)
    gridstep_literal(text ${file})
    string(APPEND header "inline constexpr std::string_view ${variable} = ${text};\n")
  endforeach()
  gridstep_write_header(${target} ${name} "${header}}\n")
endfunction()

# The same, for files of many folders: gridstep::embedded::<name> lists each one's path from `base`
# and its text.
function(gridstep_embed_list target name base)
  foreach(file ${ARGN})
    file(RELATIVE_PATH path ${base} ${file})
    gridstep_literal(text ${file})
    string(APPEND items "{\"${path}\", ${text}},\n")
  endforeach()
  gridstep_write_header(${target} ${name} "#include <string_view>\n#include <utility>
namespace gridstep::embedded {
inline constexpr std::pair<std::string_view, std::string_view> ${name}[] = {\n${items}};\n}\n")
endfunction()

# Adds each problem's folder to `target`, and gives it the header "embedded/<name>.hpp", whose
# make_<name>() joins each problem's definition() to its samples and probes.
function(gridstep_problems target name)
  set(header "#include \"kit/kit.hpp\"\n")
  foreach(problem ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${problem}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set(samples "")
    set(probes "\"\"")
    file(GLOB files CONFIGURE_DEPENDS ${problem}/sample-*.in ${problem}/probes.txt)
    foreach(file ${files})
      gridstep_literal(text ${file})
      if(file MATCHES "\\.in$")
        string(APPEND samples "${text}, ")
      else()
        set(probes "${text}")
      endif()
    endforeach()
    string(APPEND header "namespace gridstep::${problem} { Definition definition(); }\n")
    string(APPEND body
      "  all.push_back(make_problem(${problem}::definition(), {\"${problem}\", {${samples}}, ${probes}}));\n")
  endforeach()
  set(list "std::vector<std::unique_ptr<Problem>>")
  gridstep_write_header(${target} ${name} "${header}namespace gridstep::embedded {
inline ${list} make_${name}() {\n  ${list} all;\n${body}  return all;\n}\n}\n")
endfunction()
