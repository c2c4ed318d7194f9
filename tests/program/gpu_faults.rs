//! A driver that fails, by way of the Vulkan layer in `tests/rigs/faulty_gpu.c`.

use std::fs;
use std::process::Command;

use roundel::Color;
use tempfile::TempDir;

use crate::desktop::Desktop;
use crate::{screenshot, wait_until};

// Values of `VkResult`.
const TIMEOUT: i32 = 2;
const OUT_OF_MEMORY: i32 = -2;
const INITIALIZATION_FAILED: i32 = -3;
pub const DEVICE_LOST: i32 = -4;
const SURFACE_LOST: i32 = -1_000_000_000;
const SUBOPTIMAL: i32 = 1_000_001_003;
const OUT_OF_DATE: i32 = -1_000_001_004;
const INVALID_SHADER: i32 = -1_000_012_000;
pub const FOR_EVER: u32 = u32::MAX;

pub struct FaultyGpu {
    folder: TempDir,
    fault: String,
}

impl FaultyGpu {
    /// A driver in which `call` gives `result`, from its `first` use to its `last`.
    pub fn new(call: &str, result: i32, first: u32, last: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("faulty_gpu.so");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/faulty_gpu.c");
        let mut compiler = Command::new("cc");
        // It stays loaded, so that its count goes on when the GPU is set up again.
        compiler.args(["-shared", "-fPIC", "-Wall", "-Werror", "-Wl,-z,nodelete", source, "-o"]);
        assert!(compiler.arg(&library).status().expect("a C compiler is installed").success());
        let manifest = serde_json::json!({ "file_format_version": "1.0.0", "layer": {
            "name": "VK_LAYER_ROUNDEL_faulty_gpu", "type": "GLOBAL", "library_path": library,
            "api_version": "1.3.0", "implementation_version": "1", "description": "fails on demand",
            "functions": {
                "vkGetInstanceProcAddr": "faulty_instance_function",
                "vkGetDeviceProcAddr": "faulty_device_function",
            },
        }});
        fs::write(library.with_extension("json"), manifest.to_string()).unwrap();
        Self { folder, fault: format!("{call} {result} {first} {last}") }
    }

    pub fn environment(&self) -> [(&str, &str); 3] {
        [
            ("VK_LAYER_PATH", self.folder.path().to_str().unwrap()),
            ("VK_INSTANCE_LAYERS", "VK_LAYER_ROUNDEL_faulty_gpu"),
            ("ROUNDEL_FAULT", &self.fault),
        ]
    }
}

#[test]
#[ignore = "needs Xvfb and Vulkan's headers"]
fn under_any_fault_the_game_runs_all_its_ticks() {
    let acquire = "vkAcquireNextImageKHR";
    let faults = [
        (acquire, SUBOPTIMAL, 9, FOR_EVER),
        (acquire, OUT_OF_DATE, 9, FOR_EVER),
        (acquire, SURFACE_LOST, 9, FOR_EVER),
        (acquire, SURFACE_LOST, 9, 9),
        (acquire, DEVICE_LOST, 9, FOR_EVER),
        (acquire, DEVICE_LOST, 9, 9),
        (acquire, TIMEOUT, 9, FOR_EVER),
        ("vkWaitForFences", TIMEOUT, 9, 9),
        ("vkQueueSubmit", OUT_OF_MEMORY, 9, FOR_EVER),
        ("vkQueuePresentKHR", DEVICE_LOST, 9, FOR_EVER),
        ("vkCreateSwapchainKHR", INITIALIZATION_FAILED, 1, 1),
        ("vkCreateSwapchainKHR", INITIALIZATION_FAILED, 1, FOR_EVER),
        ("vkCreateSwapchainKHR", SURFACE_LOST, 2, FOR_EVER),
        ("vkCreateGraphicsPipelines", INVALID_SHADER, 1, FOR_EVER),
    ];
    let mut desktop = Desktop::new();
    for (call, result, first, last) in faults {
        let gpu = FaultyGpu::new(call, result, first, last);
        desktop.start("--ticks 180 --scale 1", &gpu.environment());
        let (status, stderr) = (desktop.wait_for_exit(), desktop.read("stderr"));
        let case = format!("{}: {stderr}", gpu.fault);
        assert_eq!((status, desktop.trace().len()), (Some(0), 180), "{case}");
        assert!(stderr.contains("faulty_gpu:") && !stderr.contains("panicked"), "{case}");
        assert_eq!(stderr.contains("software presenter"), last == FOR_EVER, "{case}");
    }
    desktop.start("--ticks 5", &[("WGPU_ADAPTER_NAME", "no such adapter")]);
    assert_eq!(desktop.wait_for_exit(), Some(0));
    assert!(desktop.read("stderr").contains("software presenter"));
}

#[test]
#[ignore = "needs Xvfb and Vulkan's headers"]
fn after_a_fault_the_picture_is_exact_and_the_keys_work() {
    for last in [9, FOR_EVER] {
        let gpu = FaultyGpu::new("vkAcquireNextImageKHR", DEVICE_LOST, 9, last);
        let mut desktop = Desktop::launch("--scale 2", &gpu.environment());
        wait_until("the GPU has failed", || desktop.read("stderr").contains("the GPU failed"));
        desktop.xdotool("key F6 F5 F7");
        desktop.expect_picture(&screenshot("--ticks 1"), (800, 600));
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb and Vulkan's headers"]
fn a_shader_that_only_the_driver_refuses_leaves_the_last_good_one_running() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.wgsl");
    let save = |color: &str| {
        fs::write(&path, format!("fn effect(p: vec2f) -> vec3f {{ return vec3f({color}); }}"))
            .unwrap();
    };
    save("1.0, 0.0, 0.0");
    // pixels makes two pipelines for its buffer and two for the frame's size, and we make one.
    let gpu = FaultyGpu::new("vkCreateGraphicsPipelines", INVALID_SHADER, 6, 6);
    let args = format!("--scale 1 --shader {}", path.display());
    let mut desktop = Desktop::launch(&args, &gpu.environment());
    desktop.expect_color(Color::RED);
    assert!(!desktop.read("stderr").contains("faulty_gpu:"));
    save("0.0, 1.0, 0.0");
    wait_until("it complains", || desktop.read("stderr").contains("The last good shader"));
    desktop.play(30);
    desktop.expect_color(Color::RED);
    save("0.0, 0.0, 1.0");
    desktop.expect_color(Color::BLUE);
    desktop.quit();
}
