<?php

declare(strict_types=1);

namespace PigDice;

/** As a language tag: `de_DE_formal` is `de-DE`. */
function siteLanguage(): string
{
    return implode('-', array_slice(explode('_', get_locale()), 0, 2));
}

/** WordPress stores an Author's `&` as `&amp;`. */
function typedText($value): string
{
    return trim(html_entity_decode(is_bool($value) ? ($value ? 'on' : 'off') : (string) $value, ENT_QUOTES, 'UTF-8'));
}

/** Brackets too, or WordPress would run them as a shortcode. */
function escaped(string $text): string
{
    return strtr(htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE), ['[' => '&#x5b;', ']' => '&#x5d;']);
}

function enqueueScripts(array $block, string $lang, string $build): void
{
    $files = ["{$block['tag']}.js", "{$block['locales']}/" . sanitize_key(explode('-', $lang)[0]) . '.js'];
    foreach ($files as $file) {
        if (is_file(__DIR__ . "/$file")) {
            wp_enqueue_script('pig-dice-' . sanitize_title($file), plugins_url($file, __FILE__), [], $build, true);
        }
    }
}

/** Tells placeholder.css how many names there are, which it cannot count. */
function seatsStyle(array $given): string
{
    $seats = count(preg_split('/[,;]/', $given['players'] ?? '', -1, PREG_SPLIT_NO_EMPTY));
    return $seats > 1 ? ";--pig-seats:$seats" : '';
}

/** The element, with only those attributes that it has. */
function markup(array $block, array $given, string $build): string
{
    ['tag' => $tag, 'title' => $title, 'fields' => $fields] = $block;
    if (is_feed()) {
        return '<a href="' . esc_url(get_permalink()) . '">' . esc_html($title) . '</a>';
    }
    $given = array_map(__NAMESPACE__ . '\typedText', array_filter($given, 'is_scalar'));
    $own = ['lang' => ($given['lang'] ?? '') ?: siteLanguage(), 'storage-key' => storageKey($tag, $given)];
    enqueueScripts($block, $own['lang'], $build);

    // A theme's large text would make a card taller than a laptop's screen.
    $attributes = $tag === 'pig-figure' ? '' : ' style="font-size:1rem' . seatsStyle($given) . '"';
    foreach (array_intersect_key($own + $given, array_column($fields, null, 'name')) as $name => $value) {
        $attributes .= $name === 'caption' ? '' : " $name=\"" . escaped($value) . '"';
    }
    $hasCaption = $tag === 'pig-figure' && ($given['caption'] ?? '') !== '';
    $caption = $hasCaption ? '<span slot="caption">' . escaped($given['caption']) . '</span>' : '';
    // A style sheet in the body holds back what follows it, so the post does not move when the script comes.
    $sheet = esc_url(plugins_url("placeholder.css?ver=$build", __FILE__));
    return "<$tag$attributes><link rel=\"stylesheet\" href=\"$sheet\">$caption</$tag>";
}
