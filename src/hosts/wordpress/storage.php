<?php

declare(strict_types=1);

namespace PigDice;

// The post's meta field that has the number of each of its shortcodes, by tag and in order.
const NUMBERS = '_pig_dice_numbers';

/** The end of a key that is not one block's own: one that the author gave, or that of the daily puzzles. */
function sharedKey(string $tag, array $given): ?string
{
    if (isset($given['storage-key'])) {
        return 'key-' . rawurlencode($given['storage-key']);
    }
    $isDaily = $tag === 'pig-puzzle' && !in_array(strtolower($given['daily'] ?? 'off'), ['off', 'false'], true);
    return $isDaily ? 'daily' : null;
}

/** Each block has its own. All begin with the site's, so that a post cannot reach other stored data. */
function storageKey(string $tag, array $given): string
{
    $site = 'pig-dice:wp-' . get_current_blog_id();
    $shared = sharedKey($tag, $given);
    if ($shared) {
        return ($given['storage-key'] ?? null) === '' ? '' : "$site-$shared";
    }
    $post = doing_filter('the_content') ? (int) get_the_ID() : 0;
    $key = "$site-$post-" . sanitize_key($given['blockId'] ?? $tag);
    // A shortcode has no id, and a copy of a block has its original's.
    $place = $GLOBALS['pig_dice_seen'][$key] = ($GLOBALS['pig_dice_seen'][$key] ?? 0) + 1;
    $kept = isset($given['blockId']) ? null : keptNumbers($post)[$tag] ?? null;
    return "$key-" . ($kept ? $kept['numbers'][$place - 1] ?? "extra-$place" : $place);
}

function keptNumbers(int $post): array
{
    return get_post_meta($post, NUMBERS, true) ?: [];
}

/** The shortcodes of one tag that have a key of their own, each with its settings and the text on either side. */
function shortcodesIn(string $content, string $tag): array
{
    preg_match_all('/' . get_shortcode_regex([$tag]) . '/', $content, $matches, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    $found = [];
    foreach ($matches as [[$text, $at], [$escape], , [$words]]) {
        $given = shortcodeAttributes(shortcode_parse_atts($words) ?: []);
        if (!$escape && !sharedKey($tag, $given)) {
            $found[] = [
                'settings' => $given,
                'before' => substr(trim(strip_tags(substr($content, 0, $at))), -40),
                'after' => substr(trim(strip_tags(substr($content, $at + strlen($text)))), 0, 40),
            ];
        }
    }
    return $found;
}

/** Finds the old place of each shortcode that was there before, the surest matches first. */
function oldPlaces(array $old, array $new): array
{
    $places = [];
    $tests = [['settings', 'before', 'after'], ['settings', 'after'], ['settings', 'before'], ['settings'], []];
    foreach ($tests as $same) {
        $compared = fn(array $shortcode): array => array_intersect_key($shortcode, array_flip($same));
        foreach (array_diff_key($new, $places) as $place => $shortcode) {
            $oldPlace = array_search($compared($shortcode), array_map($compared, $old));
            if ($oldPlace !== false) {
                $places[$place] = $oldPlace;
                unset($old[$oldPlace]);
            }
        }
    }
    return $places;
}

/** When a post is edited, each shortcode keeps its number, and with it its readers' work. */
function renumber(int $post, string $oldContent, string $newContent, array $tags): void
{
    $kept = keptNumbers($post);
    foreach ($tags as $tag) {
        [$old, $new] = [shortcodesIn($oldContent, $tag), shortcodesIn($newContent, $tag)];
        if (!$old && !$new) {
            continue;
        }
        // Until its post is first edited, a shortcode's number is its place.
        $last = $kept[$tag]['last'] ?? count($old);
        $places = oldPlaces($old, $new);
        $numbers = [];
        foreach (array_keys($new) as $place) {
            $oldPlace = $places[$place] ?? null;
            $numbers[] = $oldPlace === null ? ++$last : $kept[$tag]['numbers'][$oldPlace] ?? $oldPlace + 1;
        }
        $kept[$tag] = ['numbers' => $numbers, 'last' => $last];
    }
    if ($kept) {
        update_post_meta($post, NUMBERS, ['version' => 1] + $kept);
    }
}
