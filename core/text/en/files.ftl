### Reading and writing files.

io-not-found = the file or its folder does not exist
io-denied = access is denied
io-full = the disk is full
io-folder = it is a folder
file-unreadable = Cannot read { $file }: { $reason }.
    .remedy = Check its name and its folder.
file-unwritable = Cannot write { $file }: { $reason }.
    .remedy = Choose another name or another folder.
folder-unreadable = { $count ->
        [one] This file in the folder opens neither as a game nor as a lesson
       *[other] These files in the folder open neither as games nor as lessons
    }: { $files }. The `check` command, followed by the name, says why.
file-exists = The file { $file } already exists; it was left as it is.
    .remedy = Choose another name, or add `--force` to replace it.
file-not-a-file = { $file } is not an ordinary file.
    .remedy = Give the name of a text file.
file-too-large = { $file } is over the limit of 1 MiB.
    .remedy = Shorten it, or split it into several files.
file-not-text = { $file } is not a plain text file.
    .remedy = Save it as plain text, with Notepad for instance.
file-out-of-reach = A script may not read { $file }.
    .remedy = Put the file in the script's folder, or give it to the script as an argument.
file-kind-unknown =
    There is no { $file_kind ->
        [variant] variant
        [lesson] lesson
        [script] script
       *[record] saved game
    } called `{ $name }`.
    .remedy = { $file_kind ->
            [record] Give the path of its file.
           *[other] The `list` command shows what is shipped; the path of a file works too.
        }
format-later = This file is in format { $found }, and this version of semoir reads format { $known }.
    .remedy = Upgrade semoir to open it.
format-invalid = There is no such format number.
    .remedy = Write `format: { $known }`.

## YAML

yaml-syntax = This line is not YAML.
    .remedy = Write `name: value`, and put straight quotes round a value that starts with a sign.
yaml-indentation = This line is not aligned with its neighbours, or a colon is missing just before it.
    .remedy = Write one `name: value` a line, and indent by two spaces what belongs to the line above.
yaml-no-colon = A colon is missing on this line.
    .remedy = Write `name: value`.
yaml-open-quote = This quoted text is not properly closed, or holds a lone `\`.
    .remedy = Close it, or remove its quotes.
yaml-open-bracket = This bracket or brace is not properly closed.
    .remedy = Close it and put commas between its items, or write one item a line.
yaml-several-documents = This file holds several documents, separated by `---`.
    .remedy = Make one file for each.
yaml-control-character = This file holds an invisible control character.
    .remedy = Delete it, or type the line again.
yaml-too-deep = This file is nested beyond the limit of { $limit } levels.
    .remedy = Check its brackets and its indentation.
yaml-too-many = This file is over the limit of { $limit } values, once its aliases are expanded.
    .remedy = Shorten it, or use fewer aliases.
yaml-duplicate = `{ $key }` is written twice in the same place.
    .remedy = Keep only one of the two lines.
yaml-cut-text = This text stops before `{ $comment }`, because `#` starts a comment.
    .remedy = To keep it all, put the text in straight quotes. A comment goes on a line of its own.
yaml-comma-splits = Inside brackets or braces a comma splits a sentence in two: write one text a line instead.
node-not-text = A text is needed here.
    .remedy = Write it on the line, after the colon.
node-not-number = A whole number from { $min } to { $max } is needed here.
node-not-map = Lines of the form `name: value` are needed here.
    .remedy = Put one on each line, all with the same indentation.
node-bad-word = `{ $word }` will not do here.
    .remedy = Write { $known }.
node-unknown-key = There is no key `{ $key }` in this place.
    .remedy = The possible keys are: { $known }.
node-french-keys = Keys are written in English: { $keys }.
node-translation = `{ $key }` for `{ $typed }`
node-missing-key = The value of `{ $key }` is missing here.
    .remedy = Add a line `{ $key }: …`.
