<?php

declare(strict_types=1);

namespace PigDice;

const OPENING_QUOTE = '/^[“”„‘’«″]/u';
const CLOSING_QUOTE = '/[“”‘’»″]$/u';

/**
 * WordPress knows only straight quotes, so it splits `players=“Ada, Ben”` at the space, and it
 * gives a bare `resume` as a word with a number for its name. This corrects both.
 */
function shortcodeAttributes(array $words): array
{
    $attributes = [];
    $open = null;
    foreach (array_map(__NAMESPACE__ . '\typedText', $words) as $name => $word) {
        if (is_string($name)) {
            // A value with a space in it had straight quotes, so any curly ones are part of its text.
            $isQuoted = preg_match(OPENING_QUOTE, $word) && !preg_match('/\s/u', $word);
            $attributes[$name] = $isQuoted ? preg_replace(OPENING_QUOTE, '', $word) : $word;
            $open = $isQuoted ? $name : null;
        } elseif ($open) {
            $attributes[$open] .= " $word";
        } else {
            $attributes[strtolower($word)] = '';
        }
        if ($open) {
            $attributes[$open] = preg_replace(CLOSING_QUOTE, '', $attributes[$open], 1, $isClosed);
            $open = $isClosed ? null : $open;
        }
    }
    return $attributes;
}
