# Writes the gzip file FONT to OUTPUT as C++. Strings compile faster than lists of numbers, and MSVC takes only short ones.
cmake_minimum_required(VERSION 3.25)

file(SIZE "${FONT}" size)
math(EXPR last "${size} - 1")
file(WRITE "${OUTPUT}.part" "constexpr std::string_view packed_font[] = {\n")
foreach(offset RANGE 0 ${last} 2000)
  file(READ "${FONT}" bytes OFFSET ${offset} LIMIT 2000 HEX)
  string(LENGTH "${bytes}" digits)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  file(APPEND "${OUTPUT}.part" "{\"${bytes}\", ${digits} / 2},\n")
endforeach()

# A gzip file ends with its unpacked size, lowest byte first.
math(EXPR offset "${size} - 4")
file(READ "${FONT}" bytes OFFSET ${offset} HEX)
string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1" unpacked "${bytes}")
file(APPEND "${OUTPUT}.part" "};\nconstexpr std::size_t unpacked_font_size = ${unpacked};\n")
file(RENAME "${OUTPUT}.part" "${OUTPUT}")
