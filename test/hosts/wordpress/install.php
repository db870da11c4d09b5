<?php

// Installs a site with an administrator and an Author. The argument is its folder.

declare(strict_types=1);

$_SERVER['HTTP_HOST'] = '127.0.0.1';
require $argv[1] . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

add_filter('pre_wp_mail', '__return_false');
add_filter('pre_http_request', fn() => new WP_Error('offline'));
wp_install('Pig blog', 'admin', 'admin@example.invalid', false, '', 'password');
wp_insert_user(['user_login' => 'author', 'user_pass' => 'password', 'role' => 'author']);
update_option('show_avatars', 0);
update_option('permalink_structure', '');
