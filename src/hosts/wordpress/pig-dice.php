<?php

/**
 * Plugin Name: Pig Dice
 * Description: The dice game Pig, with its figures, puzzles, lab and class game. Type /pig in a post.
 * Version: 0.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

declare(strict_types=1);

namespace PigDice;

defined('ABSPATH') || exit;

require __DIR__ . '/markup.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/storage.php';

add_action('init', function (): void {
    $plugin = wp_json_file_decode(__DIR__ . '/blocks.json', ['associative' => true]);
    $needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-html-entities'];
    wp_register_script('pig-dice-editor', plugins_url('editor.js', __FILE__), $needs, $plugin['build']);
    $editor = $plugin + ['url' => plugins_url('', __FILE__), 'lang' => siteLanguage()];
    wp_add_inline_script('pig-dice-editor', 'pigDiceEditor = ' . wp_json_encode($editor, JSON_HEX_TAG), 'before');

    foreach ($plugin['blocks'] as $block) {
        $draw = fn(array $given): string => markup($block, $given, $plugin['build']);
        register_block_type($block['name'], [
            'api_version' => 3,
            'editor_script' => 'pig-dice-editor',
            'supports' => ['align' => ['wide'], 'html' => false],
            'render_callback' => fn(array $given): string
                => '<div ' . get_block_wrapper_attributes() . '>' . $draw($given) . '</div>',
        ]);
        add_shortcode($block['tag'], fn($words): string => $draw(shortcodeAttributes($words ?: [])));
    }

    $tags = array_column($plugin['blocks'], 'tag');
    add_action('post_updated', function (int $post, \WP_Post $new, \WP_Post $old) use ($tags): void {
        if ($new->post_type !== 'revision') {
            renumber($post, $old->post_content, $new->post_content, $tags);
        }
    }, 10, 3);
});

// A post may be drawn several times for one page, and its keys must come out the same each time.
add_filter('the_content', function (string $content): string {
    $GLOBALS['pig_dice_seen'] = [];
    return $content;
}, 0);
