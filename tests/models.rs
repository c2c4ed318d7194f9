//! OBJ models, as programs really write them and as people break them.

use std::io::Cursor;
use std::path::Path;

use fastrand::Rng;
use roundel::{Color, Image, Model, Result, Vec2, Vec3, Vertex};

const SQUARE: &str = "\
mtllib square.mtl
v 0 0 0
v 1 0 0
v 1 1 0
v 0 1 0
vt 0 0
vt 1 0
vt 1 1
vt 0 1
usemtl Paint #2
f 1/1 2/2 3/3 4/4
";
const PAINT: &str = "newmtl Paint #2\nKd 0 0 0\nmap_Kd art/my flag.png\n";
const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

fn flag() -> Image {
    Image::from_rows(&["rw", "ww"], &[('r', Color::RED), ('w', Color::WHITE)]).unwrap()
}

fn read(obj: impl AsRef<[u8]>, mtl: &str) -> Result<Model> {
    Model::from_obj(obj.as_ref(), |name| match name {
        "square.mtl" => Ok(Some(mtl.into())),
        "art/my flag.png" => flag().to_png().map(Some),
        "broken.png" | "other.dds" => Ok(Some(b"not a picture".into())),
        _ => Ok(None),
    })
}

/// The corners of every triangle.
fn triangles(model: &Model) -> Vec<[Vertex; 3]> {
    let meshes = model.parts.iter().map(|part| &part.mesh);
    meshes
        .flat_map(|mesh| mesh.triangles.iter().map(|it| it.map(|at| mesh.vertices[at as usize])))
        .collect()
}

#[test]
fn a_quad_with_no_normals_gets_two_triangles_a_normal_and_its_texture() {
    let model = read(SQUARE, PAINT).unwrap();
    let corner =
        |x: f64, y: f64| Vertex::new((x, y, 0.0)).with_uv((x, 1.0 - y)).with_normal(Vec3::Z);
    let [a, b, c, d] = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)];
    assert_eq!(triangles(&model), [[a, b, c], [a, c, d]]);
    assert_eq!((model.parts[0].tint, model.parts[0].texture), (Color::WHITE, Some(0)));
    assert_eq!((model.textures, model.warnings), (vec![flag()], vec![]));
}

#[test]
fn however_it_is_typed_or_saved_it_is_the_same_model() {
    let clean = read(SQUARE, PAINT).unwrap();
    let changes: [fn(&str) -> String; _] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " \n\n\t"),
        |text| format!("\u{feff}{}", text.trim_end()),
        |text| format!("My square\n# made by hand\no square\ns 1\n{text}l 1 2\np 1\n"),
        |text| Vec::from_iter(text.lines().map(|line| line.replacen(' ', "\t", 1))).join("\n"),
        |text| {
            text.replace("v ", "V ")
                .replace("map_Kd", "MAP_KD")
                .replace("usemtl Paint", "USEMTL paint")
        },
        |text| text.replace('\n', " # a comment\n") + "\0\u{1a}",
        |text| text.replace("4/4", "4/4\nvn -nan(ind) 0 0\nvn -1.#IND00 -1.#IND00 -1.#IND00"),
        |text| {
            text.replace("mtllib square.mtl", "mtllib square.mtl square.mtl")
                .replace("Kd 0 0 0", "Kd xyz 1")
        },
        |text| text.replace(" 0\n", " 0 # a corner\n").replace("4/4", "4/4# the face"),
        |text| text.replace("1/1 2/2 3/3 4/4", "-4/-4 -3/-3 \\\n -2/-2 -1/-1"),
        |text| text.replace("1/1 2/2 3/3 4/4", "1/1/1 2/2/2 3/3/ +4/4/0"),
        |text| {
            text.replace("v 1 1 0", "v 1e0 +1. -0.0 1.0")
                .replace("vt 1 0", "vt 1")
                .replace("vt 1 1", "vt 1 1 0")
        },
        |text| {
            text.replace("mtllib square.mtl\n", "")
                + if text.contains("mtllib") { "mtllib \"square.mtl\"" } else { "" }
        },
        |text| {
            text.replace("art/", "-bm 0.5 -clamp off -s 1 1 1 -mm 0 1 art\\")
                .replace("Kd 0 0 0", "Kd 0\nKs\nKa spectral x")
        },
    ];
    for change in changes {
        let (obj, mtl) = (change(SQUARE), change(PAINT));
        assert_eq!(read(&obj, &mtl).as_ref(), Ok(&clean), "{obj}\n{mtl}");
    }
    let utf16 =
        Vec::from_iter(format!("\u{feff}{SQUARE}").encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(read(utf16, PAINT), Ok(clean));
}

#[test]
fn faces_of_different_forms_keep_their_own_coordinates_and_normals() {
    let faces = "vt 0.5 0.25\nvn 1 0 0\nf 1 2 3\nf 1/1 3/1 4/1\nf 2//1 3//1 4//1\nf 1/1 2 4//1";
    let firsts = triangles(&read(format!("{CORNERS}{faces}"), "").unwrap())
        .into_iter()
        .map(|[it, ..]| (it.uv, it.normal));
    let plain = (Vec2::ZERO, Vec3::Z);
    assert_eq!(
        Vec::from_iter(firsts),
        [(Vec2::ZERO, Vec3::X), plain, (Vec2::new(0.5, 0.75), Vec3::Z), plain]
    );
}

#[test]
fn faces_whose_smoothing_is_off_are_lit_flat() {
    let model = read(format!("{CORNERS}s OFF\nf 1 2 3\ns 1\nf 1 3 4\ns 0\nf 2 3 4"), "").unwrap();
    let normals = triangles(&model).into_iter().map(|[first, ..]| first.normal);
    assert_eq!(Vec::from_iter(normals), [Vec3::ZERO, Vec3::ZERO, Vec3::Z]);
}

#[test]
fn smoothing_goes_on_across_the_line_between_two_materials() {
    let roof =
        "v 0 0 0\nv 0 0 -1\nv -3 -1 0\nv 3 -1 0\nusemtl left\nf 1 2 3\nusemtl right\nf 1 4 2";
    let all = triangles(&read(roof, "").unwrap());
    assert!(
        all.len() == 2 && all.iter().all(|[ridge, ..]| ridge.normal.abs_diff_eq(Vec3::Y, 1e-9))
    );
}

#[test]
fn vertices_may_have_colours_on_either_scale() {
    for (full, half) in [("1", "0.5"), ("255", "128")] {
        let model =
            read(format!("v 0 0 0 {full} {half} 0 1\nv 1 0 0\nv 0 1 0 0 0 {full}\nf 1 2 3"), "")
                .unwrap();
        assert_eq!(
            triangles(&model)[0].map(|it| it.color),
            [Color::rgb(255, 128, 0), Color::WHITE, Color::BLUE]
        );
    }
}

#[test]
fn a_concave_face_is_filled_and_not_spilt_from_any_corner_and_either_side() {
    let outline = "v 0 0 0\nv 3 0 0\nv 3 0 3\nv 2 0 3\nv 2 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\n";
    for (start, step, facing) in (0..8).flat_map(|start| [(start, 1, -1.0), (start, 7, 1.0)]) {
        let face =
            Vec::from_iter((0..8).map(|corner| ((start + step * corner) % 8 + 1).to_string()));
        let all = triangles(&read(format!("{outline}f {}", face.join(" ")), "").unwrap());
        let areas = all.iter().map(|[a, b, c]| {
            facing * (b.position - a.position).cross(c.position - a.position).y / 2.0
        });
        assert_eq!((areas.clone().sum(), areas.map(f64::abs).sum()), (7.0, 7.0), "{face:?}");
    }
}

#[test]
fn each_material_is_one_part_and_the_translucent_come_last() {
    let mtl = "newmtl glass\nKd 0 0 1\nTr 0.5\nnewmtl red\nKd 1 0 0\nd 0\nTr 0.5\nmap_Kd .\nnewmtl tiled\nmap_Kd -s 2 4 -o 0.5 art/my flag.png";
    let faces =
        ["glass", "red", "glass", "tiled"].map(|name| format!("usemtl {name}\nf 1/1 2/1 3/1\n"));
    let model =
        read(format!("mtllib square.mtl\n{CORNERS}vt 1 1\n{}", faces.concat()), mtl).unwrap();
    let parts =
        Vec::from_iter(model.parts.iter().map(|part| (part.tint, part.mesh.triangles.len())));
    assert_eq!(parts, [(Color::RED, 1), (Color::WHITE, 1), (Color::BLUE.with_alpha(128), 2)]);
    assert_eq!(model.parts[1].mesh.vertices[0].uv, Vec2::new(2.5, -3.0));
}

#[test]
fn what_is_missing_is_white_and_gets_a_warning() {
    for (obj, mtl, warning) in [
        (SQUARE.replace("square.mtl", "lost.mtl"), PAINT.into(), "\"lost.mtl\" was not found"),
        (SQUARE.into(), PAINT.replace("my flag", "lost"), "\"art/lost.png\" was not found"),
        (
            SQUARE.into(),
            PAINT.replace("art/my flag.png", "other.dds"),
            "\"other.dds\" cannot be read",
        ),
        (
            format!("{CORNERS}f 1 2\nf 1 2 3\nf 3 4"),
            String::new(),
            "line 5, \"f 1 2\": a face needs 3",
        ),
        (SQUARE.into(), PAINT.replace("#2", "#3"), "no material \"Paint #2\""),
    ] {
        let model = read(obj, &mtl).unwrap();
        assert!(
            matches!(&model.warnings[..], [only] if only.contains(warning)),
            "{:?}",
            model.warnings
        );
        assert_eq!((model.parts[0].tint, model.parts[0].texture), (Color::WHITE, None));
    }
}

#[test]
fn a_broken_file_gets_the_line_and_the_cause() {
    let broken = |from, to| {
        read(SQUARE.replace(from, to), &PAINT.replace(from, to)).unwrap_err().to_string()
    };
    for (from, to, cause) in [
        ("v 1 1 0", "v 1,5 1 0", "line 4, \"v 1,5 1 0\": a vertex needs 3 numbers"),
        ("v 1 1 0", "v 1 1", "line 4"),
        ("v 1 1 0", "v 1 nan 0", "line 4"),
        ("4/4", "5/4", "line 11, \"f 1/1 2/2 3/3 5/4\": there is no vertex 5 among the 4"),
        ("4/4", "0/4", "no vertex 0"),
        ("4/4", "4/-5", "no texture coordinate -5"),
        ("4/4", "4/-9223372036854775808", "no texture coordinate"),
        ("4/4", "4/4/4/4", "whole numbers"),
        (" 3/3 4/4", "", "line 11, \"f 1/1 2/2\": a face needs 3 corners"),
        ("f ", "l ", "no faces"),
        ("Kd 0 0 0", "Kd 0 0", "square.mtl: line 2"),
        ("art/my flag", "broken", "broken.png: not a whole PNG, JPEG, BMP or TGA"),
    ] {
        assert!(broken(from, to).contains(cause), "{}", broken(from, to));
    }
}

#[test]
fn no_damage_makes_it_panic() {
    let scraps = [
        "",
        " ",
        "\n",
        "/",
        "-",
        "\\\n",
        "#",
        "0",
        "99999999999999999999",
        "1e308",
        "nan",
        "é",
        "\u{a0}",
        "f ",
        "v ",
        "vn 0 0 0\n",
        "d ",
    ];
    let mut opened = 0;
    for seed in 0..3000 {
        let (rng, mut files) = (&mut Rng::with_seed(seed), [SQUARE, PAINT].map(Vec::from));
        for _ in 0..rng.u8(1..4) {
            let file = &mut files[usize::from(rng.u8(..3) == 0)];
            let at = rng.usize(..file.len() - 2);
            file.splice(at..at + rng.usize(..3), rng.choice(scraps).unwrap().bytes());
        }
        if let Ok(model) = read(&files[0], &String::from_utf8_lossy(&files[1])) {
            assert!(
                triangles(&model.fitted())
                    .as_flattened()
                    .iter()
                    .all(|it| it.position.length() < 1.001),
                "seed {seed}"
            );
            opened += 1;
        }
    }
    assert!((500..2500).contains(&opened), "{opened}");
}

#[test]
fn a_model_of_any_size_and_place_is_fitted_to_the_unit_ball() {
    for (place, size) in [(0.0, 1e-200), (5e9, 0.5), (-1e300, 1e300)] {
        let far = place + size;
        let model =
            read(format!("v {place} {place} 0\nv {far} {place} 0\nv {far} {far} 0\nf 1 2 3"), "");
        let (min, max) = model.unwrap().fitted().bounds().unwrap();
        assert!(
            max.abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-9) && min == -max,
            "{min} to {max}"
        );
    }
}

#[test]
fn files_are_found_in_any_letter_case_and_away_from_the_artists_own_folders() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    std::fs::create_dir(folder.path().join("Art")).unwrap();
    write("model.obj", SQUARE.as_bytes());
    write("Art/My Flag.PNG", &flag().to_png().unwrap());
    for name in ["art/", ".\\art\\", "C:\\Users\\artist\\art\\", "/home/artist/art/"] {
        write("SQUARE.MTL", PAINT.replace("art/", name).as_bytes());
        assert_eq!(Model::load_obj(folder.path().join("model.obj")), read(SQUARE, PAINT), "{name}");
    }
}

#[test]
fn past_a_limit_it_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("huge.obj");
    let refusal = |path: &Path| Model::load_obj(path).unwrap_err().to_string();
    assert!(refusal(path).contains("huge.obj: no such file") || !cfg!(unix));
    std::fs::File::create(path).unwrap().set_len(513 << 20).unwrap();
    assert!(refusal(path).contains("huge.obj: the file is past the limit of 512 MB"));
    std::fs::write(path, CORNERS.to_owned() + &format!("f{}\n", " 1".repeat(102)).repeat(40_001))
        .unwrap();
    assert!(refusal(path).contains("huge.obj: it is past the limit of 4000000 triangles"));
    std::fs::write(path, CORNERS.to_owned() + &format!("f{}\n", " 1".repeat(10_000)).repeat(11))
        .unwrap();
    assert!(refusal(path).contains("huge.obj: too many of its faces have thousands of corners"));
}

#[test]
fn textures_come_in_four_formats() {
    use image::ImageFormat::{Bmp, Jpeg, Tga};
    let halves = image::RgbImage::from_fn(16, 32, |_, y| {
        if y < 16 { [200, 40, 40] } else { [40, 40, 200] }.into()
    });
    for format in [Bmp, Jpeg, Tga] {
        let mut file = Cursor::new(Vec::new());
        halves.write_to(&mut file, format).unwrap();
        let (bytes, picture) = (file.get_ref(), Image::from_bytes(file.get_ref()).unwrap());
        let [top, bottom] = [0, 31].map(|y| picture.pixel((0, y)).unwrap());
        assert!(
            top.r.abs_diff(200) < 5 && bottom.b.abs_diff(200) < 5 && top.a == 255,
            "{format:?}"
        );
        assert!(Image::from_bytes(&bytes[..20]).is_err(), "{format:?}");
    }
    let unused_alpha = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 0, 0, 0, 255, 0];
    assert_eq!(Image::from_bytes(&unused_alpha).unwrap().pixel((0, 0)), Some(Color::RED));
    let huge_tga = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 24, 0];
    assert!(Image::from_bytes(&huge_tga).unwrap_err().to_string().contains("past the limit"));
}
