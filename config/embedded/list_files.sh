#!/bin/sh
# Prints the C source of the table in src/content/builtin_files.h, for the files that it is given.
set -eu

echo '#include "content/builtin_files.h"'
count=0
for file in "$@"; do
    echo "EMBED_FILE(builtin_file_$((count += 1)), \"$file\");"
done

echo 'const struct builtin_file builtin_files[] = {'
count=0
for file in "$@"; do
    name=${file#config/}
    case $name in embedded/*) name=${name#embedded/} && name=${name%.*} ;; esac
    echo "    {\"$name\", EMBEDDED(builtin_file_$((count += 1)))},"
done
echo '    {0}};'
