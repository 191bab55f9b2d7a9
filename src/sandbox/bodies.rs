//! Users, members and messages as Discord sends them. They carry the extras that its schema allows, in their
//! least usual forms, since a bot must not depend on a field that it has no use for.

use serde_json::{Value, json};

pub const BOT: u64 = 1000;

const DATE: &str = "2026-01-01T00:00:00.000000+00:00";

fn decoration() -> Value {
    json!({ "asset": "v3_a_decoration", "sku_id": null, "expires_at": null })
}

fn collectibles() -> Value {
    json!({ "nameplate": { "sku_id": null, "asset": "nameplates/plain/", "label": "", "palette": "berry" } })
}

pub(super) fn user(id: u64, name: &str, is_bot: bool) -> Value {
    json!({
        "id": id.to_string(), "username": format!("user{id}"), "global_name": name, "bot": is_bot, "system": false,
        "discriminator": "0", "avatar": "clyde", "banner": "a_short", "accent_color": null,
        "public_flags": 1 << 30, "flags": 1_u64 << 50,
        "avatar_decoration_data": decoration(), "collectibles": collectibles(),
        "primary_guild": { "identity_guild_id": null, "identity_enabled": null, "tag": null, "badge": null },
    })
}

/// Someone in a server. In an interaction, Discord adds what they may do in its channel.
pub(super) fn member(user: Value, permissions: u64) -> Value {
    json!({
        "user": user, "nick": null, "roles": ["1"], "permissions": permissions.to_string(), "flags": 1 << 30,
        "avatar": "short", "banner": null, "avatar_decoration_data": decoration(), "collectibles": collectibles(),
        "joined_at": DATE, "premium_since": DATE, "communication_disabled_until": null,
        "pending": false, "mute": false, "deaf": false,
    })
}

/// One of the bot's messages, without its components.
pub(super) fn message(id: u64, channel: u64, content: &str, flags: u64, interaction: Option<u64>) -> Value {
    let reaction = json!({
        "emoji": { "id": "1", "name": null }, "count": 1, "count_details": { "burst": 1, "normal": 0 },
        "burst_colors": ["#fff"], "me": false, "me_burst": false,
    });
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "type": 20, "content": content, "flags": flags,
        "author": user(BOT, "gomoku", true), "application_id": BOT.to_string(), "webhook_id": BOT.to_string(),
        "timestamp": DATE, "edited_timestamp": null, "tts": false, "pinned": false, "nonce": 1, "position": 0,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "mention_channels": [],
        "attachments": [], "sticker_items": [], "reactions": [reaction], "referenced_message": null,
        "embeds": [{ "type": "link", "image": { "width": 1 }, "thumbnail": {}, "flags": null }],
        "interaction_metadata": { "id": interaction.unwrap_or(1).to_string(), "type": 2, "authorizing_integration_owners": {} },
    })
}

/// A new application's settings, as `GET /oauth2/applications/@me` gives them.
pub(super) fn new_application() -> Value {
    let install = json!({ "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } });
    json!({
        "id": BOT.to_string(), "interactions_endpoint_url": null, "bot_public": true, "bot_require_code_grant": false,
        "integration_types_config": { "0": install, "1": install },
    })
}

/// Takes the unusual fields out of the users, members and messages of an event.
pub(super) fn make_plain(event: &mut Value) {
    const UNUSUAL: [&str; 8] = [
        "avatar",
        "banner",
        "avatar_decoration_data",
        "collectibles",
        "primary_guild",
        "public_flags",
        "reactions",
        "interaction_metadata",
    ];
    let Some(fields) = event.as_object_mut() else { return };
    fields.retain(|name, _| !UNUSUAL.contains(&name.as_str()));
    let is_person = fields.contains_key("username") || fields.contains_key("joined_at");
    for (name, value) in fields {
        match name.as_str() {
            "embeds" => *value = json!([]),
            "flags" if is_person => *value = 0.into(),
            _ => make_plain(value),
        }
    }
}
