### The words that all other messages use.

verbatim = { $text }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
problem-at = { $file }, line { $line }: { $cause }
did-you-mean = Did you mean `{ $word }`?
problem-error = Error: { $cause }
problem-warning = Warning: { $cause }
side = { $side ->
        [south] South
        [north] North
        [red] Red
       *[black] Black
    }
side-initial = { $side ->
        [red] R
       *[black] B
    }
n-seeds = { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    }

## Limits

stop-time = The time limit ({ $seconds } s) is up.
    .remedy = The `--timeout` option gives more time.
stop-memory = The memory limit ({ $mebibytes } MiB) is reached.
    .remedy = The `--memory` option gives more room.
stop-interrupted = Interrupted.
list-then = { $most }; then { $last }
decimal = { $units }.{ $tenth }
percent = { $value }%
percent-error = { $value }% ± { $error }
