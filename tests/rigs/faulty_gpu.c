// A Vulkan layer that breaks the driver beneath it, for tests/program/gpu_faults.rs.
// A layer must be C or unsafe Rust, and this crate has none of the latter.
//
// ROUNDEL_FAULT is "CALL RESULT FIRST LAST": from its FIRST to its LAST use, counted from 1, the
// function CALL gives the VkResult RESULT.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vk_layer.h>

static PFN_vkGetInstanceProcAddr next_instance_function;
static PFN_vkGetDeviceProcAddr next_device_function;
static VkInstance instance;

// The result to fake for this use of `call`, or VK_SUCCESS for none.
static VkResult fault(const char *call) {
    static long uses;
    char faulty[64];
    int result;
    long first, last;
    if (sscanf(getenv("ROUNDEL_FAULT"), "%63s %d %ld %ld", faulty, &result, &first, &last) != 4) abort();
    if (strcmp(call, faulty) != 0 || ++uses < first || uses > last) return VK_SUCCESS;
    if (uses == first) fprintf(stderr, "faulty_gpu: %s fails\n", call);
    // A wait that times out has taken its time.
    if (result == VK_TIMEOUT) sleep(1);
    return result;
}

// Defines a function that may fail in place of the next layer's. A suboptimal call still works.
#define BREAKABLE(name, parameters, arguments)                                 \
    static PFN_##name next_##name;                                             \
    static VkResult broken_##name parameters {                                 \
        VkResult faked = fault(#name);                                         \
        if (faked != VK_SUCCESS && faked != VK_SUBOPTIMAL_KHR) return faked;   \
        VkResult real = next_##name arguments;                                 \
        return real == VK_SUCCESS ? faked : real;                              \
    }

BREAKABLE(vkAcquireNextImageKHR,
          (VkDevice d, VkSwapchainKHR chain, uint64_t limit, VkSemaphore s, VkFence f, uint32_t *index),
          (d, chain, limit, s, f, index))
BREAKABLE(vkCreateSwapchainKHR,
          (VkDevice d, const VkSwapchainCreateInfoKHR *info, const VkAllocationCallbacks *a, VkSwapchainKHR *out),
          (d, info, a, out))
BREAKABLE(vkCreateGraphicsPipelines,
          (VkDevice d, VkPipelineCache cache, uint32_t n, const VkGraphicsPipelineCreateInfo *info,
           const VkAllocationCallbacks *a, VkPipeline *out),
          (d, cache, n, info, a, out))
BREAKABLE(vkQueuePresentKHR, (VkQueue q, const VkPresentInfoKHR *info), (q, info))
BREAKABLE(vkQueueSubmit, (VkQueue q, uint32_t n, const VkSubmitInfo *info, VkFence f), (q, n, info, f))
BREAKABLE(vkWaitForFences,
          (VkDevice d, uint32_t n, const VkFence *f, VkBool32 all, uint64_t limit), (d, n, f, all, limit))

// The rest joins the loader's chain of layers.

static VkResult create_instance(const VkInstanceCreateInfo *info, const VkAllocationCallbacks *a, VkInstance *out) {
    VkLayerInstanceCreateInfo *link = (void *)info->pNext;
    while (link->sType != VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO || link->function != VK_LAYER_LINK_INFO)
        link = (void *)link->pNext;
    next_instance_function = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    VkResult result = ((PFN_vkCreateInstance)next_instance_function(NULL, "vkCreateInstance"))(info, a, out);
    instance = *out;
    return result;
}

static VkResult create_device(VkPhysicalDevice gpu, const VkDeviceCreateInfo *info, const VkAllocationCallbacks *a,
                              VkDevice *out) {
    VkLayerDeviceCreateInfo *link = (void *)info->pNext;
    while (link->sType != VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO || link->function != VK_LAYER_LINK_INFO)
        link = (void *)link->pNext;
    PFN_vkGetInstanceProcAddr find = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    next_device_function = link->u.pLayerInfo->pfnNextGetDeviceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    return ((PFN_vkCreateDevice)find(instance, "vkCreateDevice"))(gpu, info, a, out);
}

PFN_vkVoidFunction faulty_device_function(VkDevice device, const char *name) {
    if (strcmp(name, "vkGetDeviceProcAddr") == 0) return (PFN_vkVoidFunction)faulty_device_function;
    PFN_vkVoidFunction next = next_device_function(device, name);
#define INTERCEPT(call)                           \
    if (next && strcmp(name, #call) == 0) {       \
        next_##call = (PFN_##call)next;           \
        return (PFN_vkVoidFunction)broken_##call; \
    }
    INTERCEPT(vkAcquireNextImageKHR)
    INTERCEPT(vkCreateSwapchainKHR)
    INTERCEPT(vkCreateGraphicsPipelines)
    INTERCEPT(vkQueuePresentKHR)
    INTERCEPT(vkQueueSubmit)
    INTERCEPT(vkWaitForFences)
    return next;
}

PFN_vkVoidFunction faulty_instance_function(VkInstance of, const char *name) {
    if (strcmp(name, "vkGetInstanceProcAddr") == 0) return (PFN_vkVoidFunction)faulty_instance_function;
    if (strcmp(name, "vkCreateInstance") == 0) return (PFN_vkVoidFunction)create_instance;
    if (strcmp(name, "vkCreateDevice") == 0) return (PFN_vkVoidFunction)create_device;
    return next_instance_function(of, name);
}
